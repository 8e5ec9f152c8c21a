import * as v from "valibot";
import type { Action } from "../../core/action.ts";
import { Count, Flag, keysOf, Whole } from "../../core/fields.ts";
import { applicable, capitalised } from "../../core/words.ts";
import type { Linking, Way } from "../../linked/linking.ts";
import { detailOf, type ParcelOf } from "../../linked/parcels.ts";
import { deliver } from "../../tracker/scene.ts";
import { DAMAGE_RULES } from "../combat/damage.ts";
import { type Defence, defenceFault, guardsOf, harmOutcome, receiveBlow, STOP_NAMES } from "../combat/defence.ts";
import { MISHAPS } from "../combat/fumbles.ts";
import { sufferPoison } from "../combat/hazards.ts";
import { receiveFirstAid } from "../combat/healing.ts";
import { EARNINGS } from "../magic/aiming.ts";
import { rebound } from "../magic/casting.ts";
import { receiveDispel, undoableOn, undoes } from "../magic/dispelling.ts";
import { formOf, type Incoming, receiveSpell } from "../magic/spell-effects.ts";
import { namedChance, weaponChance } from "../sheet/chances.ts";
import {
  ArmourSchema,
  type Being,
  BeingSchema,
  CastingSchema,
  ItemSchema,
  type Weapon,
  WeaponSchema,
} from "../sheet/character.ts";
import { bonusTotal, currentPow, score } from "../sheet/derived.ts";
import { addEffect } from "../sheet/effect-changes.ts";
import { SpellEntry } from "../sheet/house-entries.ts";
import { rest } from "../sheet/rest.ts";
import { nextRound } from "../sheet/time.ts";
import { usualDefence } from "./attacks.ts";
import { afterBlow, finishFumble, landBlow, meetKnockdown, situationsAgainst } from "./blows.ts";
import { LIGHTS, shine } from "./light.ts";
import { lightParcel, standDown } from "./muster.ts";
import { rules } from "./rules.ts";
import type { Scene } from "./scene.ts";
import { undoableAt } from "./sorcery.ts";

const MOST_LEVELS = 999;
const Level = v.pipe(Count, v.maxValue(MOST_LEVELS));

const Harm = { kind: v.picklist(keysOf(DAMAGE_RULES)), magical: v.optional(Flag) };

const BlowDetail = v.object({
  ...Harm,
  piercing: v.optional(Flag),
  fire: v.optional(Count),
  special: WeaponSchema.entries.special,
  missile: v.optional(Flag),
  /** What an impaling weapon does to a skeleton. */
  least: v.optional(Whole),
  /** Its victim can neither parry nor dodge it. */
  helpless: v.optional(Flag),
  /** It has missed, and this is left for the table to settle. */
  fumble: v.optional(
    v.object({ mishap: v.picklist(keysOf(MISHAPS)), stray: v.optional(v.object({ ...Harm, amount: Count })) }),
  ),
});

const SpellDetail = v.object({
  sorcery: v.object({
    ...v.pick(CastingSchema, ["form", "spare", "longer", "characteristic"]).entries,
    spell: v.string(),
    house: v.optional(SpellEntry),
    level: v.pipe(Level, v.minValue(1)),
  }),
  /** Absent where the referee has settled that it takes hold. */
  contest: v.optional(
    v.partial(
      v.object({ casterPow: Count, pastWard: Flag, pastLevel: Count, rolled: Count, earns: v.picklist(EARNINGS) }),
    ),
  ),
  /** What it is to undo. The target's owner says, unless there is only one thing. */
  aimedAt: v.optional(v.string()),
  /** It has come back to its caster. */
  turned: v.optional(Flag),
});
type SpellDetail = v.InferOutput<typeof SpellDetail>;

const AidDetail = v.object({ firstAid: Count });

const EffectDetail = v.union([
  SpellDetail,
  AidDetail,
  v.object({ effect: BeingSchema.entries.effects.item }),
  v.object({ light: v.picklist(LIGHTS) }),
  v.object({ powGain: v.literal(true) }),
]);

type Seat = { scene: Scene; id: string };

function undoableBy({ sorcery }: SpellDetail, being: Being, seat?: Seat) {
  const form = formOf(sorcery);
  return seat ? undoableAt(seat.scene, { id: seat.id, being }, form) : undoableOn(being, form);
}

/** Its caster cannot name the target's weapons, so one that needs a weapon falls on the one in hand. */
function spellOn(being: Being, spell: SpellDetail, more: Incoming, seat?: Seat): Action<Being> {
  const { sorcery, contest, aimedAt } = spell;
  if (undoes(formOf(sorcery))) {
    const aim = undoableBy(spell, being, seat).find(({ id }) => !aimedAt || id === aimedAt);
    return receiveDispel(sorcery, aim, { ...contest, ...more });
  }
  const armed = being.weapons.filter(({ damage, kind }) => damage && kind !== "shield");
  const wielded = armed.find(({ place, kind }) => place === "ready" && kind !== "natural") ?? armed[0];
  const incoming = { ...contest, settled: !contest, ...more };
  return receiveSpell({ ...sorcery, weaponIds: wielded ? [wielded.id] : [] }, incoming);
}

const turnedBack = (name: string, spell: SpellDetail): ParcelOf<"effect"> => ({
  type: "effect",
  name,
  detail: { ...spell, contest: { rolled: spell.contest?.rolled }, turned: true },
});

const takeSpell =
  (label: string, spell: SpellDetail): Action<Being> =>
  (being, roller) => {
    const { sorcery, contest, turned } = spell;
    if (turned) {
      const { summary = "", notes } = rebound(being, { sorcery, form: formOf(sorcery) }, roller, contest?.rolled);
      return { label, verdict: capitalised(summary), notes };
    }
    const onContest: Incoming["onContest"] = (end) => {
      if (end === "turned") roller.aim?.({ parcels: [turnedBack(label, spell)] });
    };
    // A friend's spell meets no resistance.
    return spellOn(being, spell, { casterPow: undefined, onContest })(being, roller);
  };

const takeEffect =
  (parcel: ParcelOf<"effect" | "scene">): Action<Being> =>
  (being, roller) => {
    const detail = detailOf(EffectDetail, parcel);
    const label = parcel.name;
    if ("sorcery" in detail) return takeSpell(label, detail)(being, roller);
    if ("firstAid" in detail) return receiveFirstAid(detail.firstAid)(being, roller);
    if ("effect" in detail) {
      return { label, verdict: "Takes hold", notes: addEffect(being, { ...detail.effect, id: roller.newId() }) };
    }
    if ("light" in detail) shine(being, detail.light);
    else being.powGainEarned = true;
    return { label };
  };

function waysToMeet(sheet: Being, parcel: ParcelOf<"blow">): Way<Being>[] {
  const { special, helpless, ...detail } = detailOf(BlowDetail, parcel);
  const blow = { ...detail, amount: parcel.amount };
  const rule = DAMAGE_RULES[blow.kind];
  const meeting =
    (defence: Defence): Action<Being> =>
    (being, roller) => {
      if (parcel.knockdown) {
        const { worked, weapon, check, notes } = meetKnockdown(being, defence, roller);
        const verdict = worked ? STOP_NAMES[weapon ? "parried" : "dodged"] : "Knocked down";
        const label = `${parcel.from ?? rule.name}: knockdown`;
        return { label, verdict, tone: worked ? "good" : "bad", notes, roll: check?.outcome.roll };
      }
      const label = `${parcel.from ?? rule.name}: ${blow.amount}${blow.kind === "weapon" ? "" : `, ${blow.kind}`}`;
      const before = being.damage;
      if (blow.kind === "poison") {
        const notes = sufferPoison(being, blow.amount, roller);
        return harmOutcome(label, { notes, taken: being.damage - before });
      }
      const received = receiveBlow(being, blow, defence, roller);
      if (!received.stopped) received.notes.push(...afterBlow(being, special, received.taken, roller));
      return harmOutcome(label, { ...received, taken: being.damage - before });
    };
  const about = applicable([blow.kind !== "weapon" && rule.name, parcel.from]).join(" · ");
  const take = { name: parcel.knockdown ? "Fall" : `Take ${blow.amount}`, about, action: meeting({}) };
  if (!rule.weapon) return [take];

  const chanceOf = (weapon: Weapon) => weaponChance(sheet, weapon, "parry").value;
  const guards = guardsOf(sheet).sort((a, b) => chanceOf(b) - chanceOf(a));
  const usualId = usualDefence(sheet, { kind: detail.missile ? "missile" : "melee" });
  const usual = guards.find(({ id }) => id === usualId);
  const way = (weapon?: Weapon): Way<Being> => {
    const fault = defenceFault(sheet, weapon) ?? (helpless && "surprised");
    return {
      name: weapon ? `Parry ${chanceOf(weapon)}%` : `Dodge ${namedChance(sheet, "Dodge").value}%`,
      about: applicable([weapon?.name, fault && `Against the rules: ${fault}`]).join(" · "),
      unusual: !!fault || (!!weapon && weapon !== usual),
      action: meeting({ with: weapon?.id ?? "dodge" }),
    };
  };
  return [way(), ...guards.map(way), take];
}

const land: Linking<Being, Scene>["land"] = (scene, { by, target, parcel }, roller) => {
  const { being } = target;
  if (parcel.type === "blow") {
    const { special, missile, least, helpless, fumble, ...detail } = detailOf(BlowDetail, parcel);
    if (fumble) {
      return { verdict: MISHAPS[fumble.mishap], notes: by && finishFumble(scene, by, { special }, fumble, roller) };
    }
    const amount = being.traits.includes("brittle") && least !== undefined ? Math.max(1, least) : parcel.amount;
    const defence = { with: helpless ? undefined : usualDefence(being, { kind: missile ? "missile" : "melee" }) };
    const blow = parcel.knockdown ? undefined : { ...detail, amount };
    const { result, notes } = landBlow(scene, target, { blow, weapon: { special }, defence }, roller);
    return { verdict: capitalised(result), notes: applicable([blow && `Hit for ${amount}`, ...notes]) };
  }
  if (v.is(AidDetail, parcel.detail)) return takeEffect(parcel)(being, roller);
  const spell = detailOf(SpellDetail, parcel);
  const onContest: Incoming["onContest"] = (end) => {
    if (!by?.guest) return;
    const gain = { ...parcel, name: "A POW gain roll", detail: { powGain: true } };
    const earns = spell.contest?.earns;
    if (end === "turned") deliver(scene, by.guest, turnedBack(parcel.name, spell));
    else if (earns === "worked" || earns === end) deliver(scene, by.guest, gain);
  };
  const incoming = { onContest, ...(target.inParty && { casterPow: undefined }) };
  return spellOn(being, spell, incoming, { scene, id: target.id })(being, roller);
};

export const linking: Linking<Being, Scene> = {
  rules,
  thing: v.union([ItemSchema, ArmourSchema, WeaponSchema]),
  rankOf: (sheet) => score(sheet, "DEX"),
  stanceOf(being) {
    const { targetProne, targetHelpless, targetInvisible } = situationsAgainst(being);
    return { prone: targetProne, helpless: targetHelpless, invisible: targetInvisible };
  },
  resistanceOf: (sheet) => ({ POW: currentPow(sheet), ward: bonusTotal(sheet, "countermagic") }),
  facing(sheet, { prone, helpless, invisible }) {
    const situations = { ...sheet.situations };
    situations.targetProne ||= !!prone;
    situations.targetHelpless ||= !!helpless;
    situations.targetInvisible ||= !!invisible;
    return { ...sheet, situations };
  },
  sceneFor: ({ table: { light } }) => (light === "lit" ? [] : [lightParcel(light)]),
  waysToMeet,
  takeEffect,
  aimsOf(parcel, being, seat) {
    const spell = v.safeParse(SpellDetail, parcel.detail);
    return (spell.success ? undoableBy(spell.output, being, seat) : []).map(({ id, name }) => ({
      name,
      parcel: { ...parcel, detail: { ...parcel.detail, aimedAt: id } },
    }));
  },
  aid: {
    question: "Hit points healed",
    parcelOf: (firstAid) => ({ type: "effect", name: `First Aid ${firstAid}`, detail: { firstAid } }),
  },
  roundsField: "roundsPassed",
  nextRound,
  passTime: (seconds, resting) => rest(seconds, resting ? "resting" : "active"),
  standDown(sheet) {
    standDown(sheet);
    return [];
  },
  land,
};
