import type { Action } from "../../core/action.ts";
import type { Roller } from "../../dice/roll.ts";
import { rollAgainstCountermagic } from "../combat/defence.ts";
import type { SpellForm } from "../content/spells.ts";
import type { Being } from "../sheet/character.ts";
import { effectTitle } from "../sheet/effects.ts";
import { rollResistance } from "../sheet/resistance.ts";
import { elementalTitle } from "./elementals.ts";
import { aimOf, type Incoming, isCountermagic, type Sorcery, spellImmunity, undoMagic } from "./spell-effects.ts";

// Dispel Magic and Dismiss, from a caster who cannot see the target's sheet.

/** Something that a spell's level can be set against. */
export interface Undoable {
  id: string;
  name: string;
  level: number;
  /** Gives what came of it, and then any consequences. */
  end(roller: Roller): string[];
}

/** Whether it can undo another's magic. Wards are taken down only by their own caster. */
export const undoes = ({ ends, dismisses }: SpellForm): boolean => ends === true || !!dismisses;

export function undoableOn(being: Being, { ends, dismisses }: SpellForm): Undoable[] {
  const named = ({ id, level }: { id: string; level: number }, name: string) => ({
    id,
    name,
    level,
    end: () => undoMagic(being, id),
  });
  return [
    ...being.effects
      .filter(({ spell }) => spell && (ends === true || ends === spell))
      .map((each) => named(each, effectTitle(each))),
    ...being.elementals
      .filter(({ element }) => ends === true || element === dismisses)
      .map((each) => named(each, elementalTitle(each))),
  ];
}

/** Turned back, it is aimed at nothing, and just ends. */
export const receiveDispel =
  (
    sorcery: Sorcery,
    aim: Undoable | undefined,
    { pastWard, pastLevel = 0, onContest }: Pick<Incoming, "pastWard" | "pastLevel" | "onContest"> = {},
  ): Action<Being> =>
  (being, roller) => {
    const notes: string[] = [];
    const told = (verdict?: string, ...more: string[]) => ({ label: "", verdict, notes: [...notes, ...more] });
    const immune = spellImmunity(being, sorcery);
    if (immune || !aim) return told(immune ?? "Nothing to undo");

    const isWarded = !pastWard && !isCountermagic(aimOf(being, { aimedAt: aim.id }));
    const ward = isWarded ? rollAgainstCountermagic(being, sorcery.level, roller) : undefined;
    if (ward) notes.push(ward.note);
    if (ward && !ward.won) return told("Turned back on its caster");
    if (aim.level > pastLevel) {
      const { won, note } = rollResistance(roller, "Level", sorcery.level, aim.level, being.rulings, "passive");
      notes.push(note);
      if (!won) return told(`${aim.name} holds`);
    }
    onContest?.("worked");
    return told(...aim.end(roller));
  };
