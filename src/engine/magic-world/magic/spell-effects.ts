import { type Action, byId, removeById } from "../../core/action.ts";
import { shares, totalOf } from "../../core/figure.ts";
import { type Roller, rollTotal } from "../../dice/roll.ts";
import { DAMAGE_RULES, suffer } from "../combat/damage.ts";
import { rollAgainstCountermagic } from "../combat/defence.ts";
import { heal } from "../combat/healing.ts";
import { diceAt, spellIn } from "../content/house-spells.ts";
import { lastsSeconds, type SpellForm } from "../content/spells.ts";
import type { Being, Effect } from "../sheet/character.ts";
import { bonusTotal, currentPow, score, vitality } from "../sheet/derived.ts";
import { addEffect } from "../sheet/effect-changes.ts";
import { endEffects } from "../sheet/effects.ts";
import type { HouseSpell } from "../sheet/house-entries.ts";
import { rollResistance } from "../sheet/resistance.ts";
import type { Characteristic } from "../sheet/vocabulary.ts";

export const ENHANCEABLE = ["STR", "CON", "SIZ", "DEX"] as const satisfies Characteristic[];

/** A spell as it arrives, whoever cast it. */
export interface Sorcery {
  spell: string;
  /** A house spell comes with all its figures, since its target may have no pack. */
  house?: HouseSpell;
  /** Which of the spell's forms; the first unless given. */
  form?: number;
  level: number;
  /** How many of the levels go to the form's second use. */
  spare?: number;
  /** How many of the levels go to making it last longer. */
  longer?: number;
  characteristic?: (typeof ENHANCEABLE)[number];
  /** The target's weapons, for Sharpen and Dull. */
  weaponIds?: string[];
  /** The effect, elemental or artifact that it is aimed at. */
  aimedAt?: string;
}

export function formOf(sorcery: Sorcery, name?: string): SpellForm {
  const { forms } = spellIn(sorcery, name);
  return forms[sorcery.form ?? 0] ?? forms[0];
}

/** The levels on the form's chief use, on its second, and on time. The chief use keeps at least one. */
export function splitLevels(sorcery: Sorcery): [main: number, spare: number, longer: number] {
  const form = formOf(sorcery);
  const spare = form.spare ? Math.min(sorcery.spare ?? 0, sorcery.level - 1) : 0;
  const longer = form.extensible ? Math.min(sorcery.longer ?? 0, sorcery.level - spare - 1) : 0;
  return [sorcery.level - spare - longer, spare, longer];
}

export function describe(sorcery: Sorcery): string {
  const [main, spare] = splitLevels(sorcery);
  return formOf(sorcery).does(main, spare);
}

export function durationOf(sorcery: Sorcery, roundSeconds: number): number | undefined {
  const seconds = lastsSeconds(spellIn(sorcery), roundSeconds);
  return seconds && seconds * (splitLevels(sorcery)[2] + 1);
}

/** Fire and Frost are real heat and cold by the time that they arrive. */
export const meetsCountermagic = ({ damage }: SpellForm): boolean => !damage || !!DAMAGE_RULES[damage].countermagic;

/** The effect or elemental on this sheet that a spell is aimed at. */
export const aimOf = (holder: Being, { aimedAt }: Pick<Sorcery, "aimedAt">) =>
  [...holder.effects, ...holder.elementals].find(({ id }) => id === aimedAt);

export const isCountermagic = (aim: ReturnType<typeof aimOf>): boolean =>
  !!aim && "spell" in aim && aim.spell === "countermagic";

export const lingers = (sorcery: Sorcery): boolean => !!spellIn(sorcery).lasts && !formOf(sorcery).instant;

/** The effect that a lingering spell leaves. `level` is less than the casting's where weapons share it. */
export function effectOf(sorcery: Sorcery, being: Being, id: string, level: number = sorcery.level): Effect {
  const form = formOf(sorcery);
  const chosen = sorcery.characteristic ?? "STR";
  return {
    id,
    name: form.perLevel?.characteristic ? `${form.name} ${chosen}` : form.name,
    spell: sorcery.spell,
    level,
    spare: splitLevels(sorcery)[1] || undefined,
    modifiers: Object.entries(form.perLevel ?? {}).map(([stat, amount = 0]) => ({
      stat: stat === "characteristic" ? chosen : stat,
      amount: amount * level,
    })),
    note: [form.perLevel ? "" : `${describe(sorcery)}.`, form.note ?? ""].join(" ").trim(),
    secondsLeft: durationOf(sorcery, being.rulings.roundSeconds),
  };
}

/** A damaging or healing spell's dice: one total, or one for each circle of Fire or Frost. */
export function rollAmounts(sorcery: Sorcery, roller: Roller): number[] {
  const form = formOf(sorcery);
  return shares(sorcery.level, splitLevels(sorcery)[1] + 1).map((level) => {
    const { count, sides, plus } = diceAt(form, level);
    return Math.max(0, rollTotal(roller, count, sides, form.name) + plus);
  });
}

export interface Landing {
  /** A few words for the result strip. */
  summary?: string;
  /** The damage rolled, before armour. */
  dealt?: number;
  /** The healing, or each circle's damage, for targets that this has not settled. */
  rolled?: number[];
  notes: string[];
}

const ON_BODIES = ["change", "enhance", "heal", "lift", "sharpen", "teleport"];

/** Why a spell can do nothing to this being, if it cannot. */
export function spellImmunity({ traits }: Being, sorcery: Sorcery): string | undefined {
  if (traits.includes("magicImmune")) return "Immune to magic";
  const { damage, heals } = formOf(sorcery);
  const physical = damage || heals || ON_BODIES.includes(sorcery.spell);
  return physical && traits.includes("ghost") ? "Nothing physical touches a ghost" : undefined;
}

/** Carries out a spell that has reached a being, past any Countermagic or resistance. Its caster may have `rolled` it. */
export function landSpell(target: Being, sorcery: Sorcery, roller: Roller, rolled?: number): Landing {
  const amounts = () => (rolled === undefined ? rollAmounts(sorcery, roller) : [rolled]);
  const form = formOf(sorcery);
  const immune = spellImmunity(target, sorcery);
  const hasOtherCircles = form.damage && splitLevels(sorcery)[1] > 0;
  if (immune && !hasOtherCircles) return { summary: "no effect", notes: [immune] };

  if (form.damage) {
    const least = form.damage === "blast" && target.traits.includes("brittle");
    // One being stands in one circle: the first, which is the largest.
    const [amount = 0, ...others] = least ? [diceAt(form, sorcery.level).least] : amounts();
    const { taken, notes } = suffer(target, { amount, kind: form.damage, magical: true }, roller);
    if (others.length > 0) notes.push(`Other circles: ${others.join(", ")}`);
    return { summary: `${taken} taken`, notes, dealt: totalOf([amount, ...others]), rolled: [amount, ...others] };
  }
  if (form.heals) {
    const amount = totalOf(amounts());
    const { healed, notes } = heal(target, amount);
    return { summary: `${healed} healed`, notes: [`${amount} on ${diceAt(form, sorcery.level).text}`, ...notes] };
  }
  if (form.ends || form.dismisses) return { notes: undoMagic(target, sorcery.aimedAt) };
  if (!lingers(sorcery)) return { notes: [describe(sorcery)] };

  if (form.onWeapons) {
    const weapons = (sorcery.weaponIds ?? []).map((id) => byId(target.weapons, id));
    const level = Math.floor(sorcery.level / weapons.length);
    if (!weapons.length || !level) return { notes: ["No weapon gets a whole level"] };
    const onWeapon = ({ id, name }: { id: string; name: string }) =>
      addEffect(target, { ...effectOf(sorcery, target, roller.newId(), level), weaponId: id }).map(
        (note) => `${name}: ${note}`,
      );
    return { notes: weapons.flatMap(onWeapon) };
  }
  const tooBig = sorcery.spell === "invisibility" && 3 * sorcery.level < score(target, "SIZ");
  const notes = addEffect(target, effectOf(sorcery, target, roller.newId()));
  return { notes: tooBig ? [...notes, `Too few levels to cover SIZ ${score(target, "SIZ")}`] : notes };
}

export function undoMagic(being: Being, id: string | undefined): string[] {
  const elemental = being.elementals.find((each) => each.id === id);
  if (!elemental) return endEffects(being, (effect) => effect.id === id);
  removeById(being.elementals, elemental.id);
  return [`The ${elemental.element} departs`];
}

/** The level of the older spell that this one must beat: Protection and Countermagic contest each other. */
export function rivalLevel(target: Being, spell: string): number {
  if (spell === "protection") return bonusTotal(target, "countermagic");
  if (spell !== "countermagic") return 0;
  return target.effects.find((effect) => effect.spell === "protection" && !effect.elsewhere)?.level ?? 0;
}

/** Whether a spell that arrives may have to contest one that is on the being. */
export const isWarded = (being: Being): boolean =>
  bonusTotal(being, "countermagic") > 0 ||
  being.effects.some(({ spell, elsewhere }) => !elsewhere && (spell === "countermagic" || spell === "protection"));

export interface Incoming {
  /** Given where the being resists: the caster's POW. */
  casterPow?: number;
  /** The referee has already settled that it takes hold. */
  settled?: boolean;
  /** Its caster has already got it past Countermagic. */
  pastWard?: boolean;
  /** A level that its caster has already beaten. */
  pastLevel?: number;
  /** The damage or healing that its caster rolled. */
  rolled?: number;
  /** Told of what the caster must hear: that it was turned back, worked, or overcame this being's POW to work. */
  onContest?(end: "turned" | "worked" | "overcame"): void;
}

/** A spell that someone else has cast successfully at this being. */
export const receiveSpell =
  (
    sorcery: Sorcery,
    { casterPow, settled, pastWard, pastLevel = 0, rolled, onContest }: Incoming = {},
  ): Action<Being> =>
  (being, roller) => {
    const label = `${formOf(sorcery).name} ${sorcery.level} from another`;
    const notes: string[] = [];
    const fails = (verdict: string) => ({ label, verdict, notes });

    if (!settled) {
      const aim = aimOf(being, sorcery);
      const rival = rivalLevel(being, sorcery.spell);
      const warded = !pastWard && !rival && !isCountermagic(aim) && meetsCountermagic(formOf(sorcery));
      const ward = warded ? rollAgainstCountermagic(being, sorcery.level, roller) : undefined;
      if (ward) notes.push(ward.note);
      if (ward && !ward.won) {
        onContest?.("turned");
        return fails("Turned back on its caster");
      }
      const older = aim?.level ?? rival;
      const contest =
        older > pastLevel ? rollResistance(roller, "Level", sorcery.level, older, being.rulings, "passive") : undefined;
      if (contest) notes.push(contest.note);
      if (contest && !contest.won) return fails("The older spell holds");
      const resists = casterPow !== undefined && vitality(being) === "alive";
      if (resists) {
        const struggle = rollResistance(roller, "POW", casterPow, currentPow(being), being.rulings, "passive");
        notes.push(struggle.note);
        if (!struggle.won) return fails("Resisted");
      }
      if (!spellImmunity(being, sorcery)) onContest?.(resists ? "overcame" : "worked");
    }
    const landing = landSpell(being, sorcery, roller, rolled);
    return { label, verdict: landing.summary ?? "Takes hold", notes: [...notes, ...landing.notes] };
  };
