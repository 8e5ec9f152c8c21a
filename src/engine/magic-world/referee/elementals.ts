import { type Action, byId } from "../../core/action.ts";
import { rollerFor } from "../../dice/roll.ts";
import { takeTurn } from "../../tracker/order.ts";
import { whoAtWhom } from "../../tracker/scene.ts";
import { newBeing } from "../content/peoples.ts";
import { newWeapon } from "../content/weapons.ts";
import { elementalTitle, GNOME_ATTACK, knocksDownSize, rollElemental } from "../magic/elementals.ts";
import { weaponChance } from "../sheet/chances.ts";
import type { Being, Weapon } from "../sheet/character.ts";
import { currentPow, score } from "../sheet/derived.ts";
import { situationsFor } from "./attacks.ts";
import { landBlow, settled } from "./blows.ts";
import { isDefenceless } from "./idleness.ts";
import { beginDeed, type Turn } from "./order.ts";
import { draftAgenda, fighterOf, mark, type Scene } from "./scene.ts";

export const GNOME_FIST: Weapon = { ...newWeapon("Fist", "Gnome"), base: GNOME_ATTACK };

/** The target's state counts, but nothing that bears on the gnome's conjurer does. */
export function gnomeChance(target: Being): number {
  const gnome = newBeing("Gnome", "Gnome");
  Object.assign(gnome.situations, situationsFor(target));
  return weaponChance(gnome, GNOME_FIST, "attack").value;
}

/** An elemental's turn, settled on its target. Only a gnome's blow can be parried or dodged. */
export const elementalStrike =
  ({ id, fighter, elementalId = "" }: Turn, targetId: string, defence?: string): Action<Scene> =>
  (scene, roller) => {
    const { table } = scene;
    const conjurer = fighterOf(scene, fighter.id).being;
    const elemental = byId(conjurer.elementals, elementalId);
    const target = fighterOf(scene, targetId);
    const victim = target.being;
    beginDeed(scene, id);
    takeTurn(table, id);
    mark(table, targetId, "attacked");
    draftAgenda(table, id).targetId = targetId;

    const label = `At ${whoAtWhom(victim)}: ${elementalTitle(elemental)}`;
    if (target.guest && elemental.element === "undine") {
      const notes = ["The player rolls to resist, or takes 1D8"];
      return { label, verdict: `POW ${elemental.POW} against theirs`, notes };
    }
    const { outcome, blow, deed } = rollElemental(
      conjurer,
      elemental,
      rollerFor(roller, fighter.id),
      currentPow(victim),
      gnomeChance(victim),
    );
    const told = { ...outcome, label: `At ${whoAtWhom(victim)}: ${outcome.label}` };
    if (elemental.element === "sylph" && !target.guest) {
      if (score(victim, "SIZ") > knocksDownSize(elemental))
        return { ...told, verdict: "Too big to knock down", tone: "bad" };
      const { result, notes } = landBlow(scene, target, {}, roller);
      return { ...told, verdict: settled("gusts", result), notes };
    }
    if (!blow || !deed) return told;
    const { result, notes } = landBlow(
      scene,
      target,
      { blow, defence: { with: isDefenceless(victim) ? undefined : defence } },
      roller,
    );
    return { ...told, verdict: settled(deed, result), notes: [...(outcome.notes ?? []), ...notes] };
  };
