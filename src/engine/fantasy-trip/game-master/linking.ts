import * as v from "valibot";
import type { Action } from "../../core/action.ts";
import { Flag, keysOf } from "../../core/fields.ts";
import { applicable } from "../../core/words.ts";
import type { Linking } from "../../linked/linking.ts";
import { detailOf, type ParcelOf } from "../../linked/parcels.ts";
import { endOf, type Parcel } from "../../tracker/deliveries.ts";
import { deliver } from "../../tracker/scene.ts";
import { earnXp } from "../campaign/experience.ts";
import { rest } from "../campaign/rest.ts";
import { type Blow, damageNews, damageOutcome, resolveDamage, reversedKind } from "../combat/damage.ts";
import { guisesAmong, isHelpless } from "../combat/hindrances.ts";
import { endFight, nextTurnAwake } from "../combat/turns.ts";
import { BLOWS } from "../content/blows.ts";
import { ArmourSchema, WeaponSchema } from "../content/schemas.ts";
import { CastSpellSchema, takeSpell } from "../magic/landing.ts";
import { type Character, CharacterSchema } from "../sheet/character.ts";
import { hasTrait, traitsOn } from "../sheet/derived.ts";
import { endEffects, endedText } from "../sheet/effects.ts";
import { orderDX } from "./order.ts";
import { endNoted, noteSpell, wake } from "./paper-spells.ts";
import { rules } from "./rules.ts";
import type { Scene } from "./scene.ts";

const MOST_DICE = 999;

const BlowDetail = v.object({
  kind: v.picklist(keysOf(BLOWS)),
  fromFront: Flag,
  /** The part of it that is a low staff's, which a ward stops. */
  occult: v.optional(v.number()),
});

const SpellDetail = v.pipe(
  CastSpellSchema,
  v.check(({ impact: { dice = 0, turnDice = 0 } }) => dice <= MOST_DICE && turnDice <= MOST_DICE),
);

function blowOn(being: Character, parcel: ParcelOf<"blow">): Blow {
  const { occult = 0, ...detail } = detailOf(BlowDetail, parcel);
  return { ...detail, amount: Math.max(0, parcel.amount - (hasTrait(being, "warded") ? occult : 0)) };
}

const reversed = ({ name }: Character, { amount, kind }: Blow): Parcel => ({
  type: "blow",
  amount,
  from: name,
  detail: { kind: reversedKind(kind), fromFront: true },
});

const EffectDetail = v.union([SpellDetail, v.object({ ends: v.string() })]);

const takeEffect: Linking<Character, Scene>["takeEffect"] = (parcel) => {
  const detail = detailOf(EffectDetail, parcel);
  return (being, roller) => {
    if ("ends" in detail) {
      const ended = endEffects(being, ({ id, kept, onSelf }) => (kept || !onSelf) && id === detail.ends);
      return { label: parcel.name, verdict: ended.map(endedText)[0] };
    }
    // The sender's id for a thing in the hand means nothing here.
    const outcome = takeSpell({ ...detail, thingId: undefined })(being, roller);
    // A spell that found no hold leaves its caster nothing to pay for.
    const { keptId: id, name } = detail;
    if (id && !being.effects.some((effect) => effect.id === id)) roller.aim?.({ parcels: [endOf({ id, name })] });
    return outcome;
  };
};

export const linking: Linking<Character, Scene> = {
  rules,
  thing: v.union([CharacterSchema.entries.items.item, ArmourSchema, WeaponSchema]),
  rankOf: orderDX,
  stanceOf: (being, seat) => ({
    prone: being.fallen,
    // The order needs a player's. A foe's changes no chance, so is not told.
    helpless: !seat && isHelpless(being),
    defends: seat?.scene.table.defending.includes(seat.id),
    guises: guisesAmong(traitsOn(being)),
  }),
  facing: (sheet, foe) => ({ ...sheet, foe }),
  keptBy: ({ effects }) => effects.filter(({ onSelf }) => !onSelf),

  // Defending or dodging is chosen beforehand, and has already cost the attacker a die.
  waysToMeet(sheet, parcel) {
    const blow = blowOn(sheet, parcel);
    const taking =
      (fromFront: boolean): Action<Character> =>
      (being, roller) => {
        const result = resolveDamage(being, { ...blow, fromFront });
        if (result.stoppedBy === "reversal") roller.aim?.({ parcels: [reversed(being, blow)] });
        return { ...damageOutcome(being, result), label: `${parcel.from ?? BLOWS[blow.kind].name}: ${blow.amount}` };
      };
    const about = applicable([parcel.from, blow.kind !== "weapon" && BLOWS[blow.kind].name]).join(" · ");
    const otherSide = blow.fromFront ? "Take it past the shield" : "Take it from the front";
    const take = { name: `Take ${blow.amount}`, about, action: taking(blow.fromFront) };
    const hasShield = sheet.armour.some(({ shield }) => shield);
    return hasShield ? [{ name: otherSide, unusual: true, action: taking(!blow.fromFront) }, take] : [take];
  },
  takeEffect,
  earnXp,

  roundsField: "turnsPassed",
  nextRound(sheet, roller) {
    Object.assign(sheet.situations, { charging: false, set: false });
    return nextTurnAwake(sheet, roller);
  },
  passTime: (seconds) => rest(seconds),
  standDown: (sheet) => endFight(sheet, 0).map(endedText),

  noteOnPaper(guest, parcel, roller) {
    if (parcel.type !== "effect") return parcel.type === "blow" ? wake(guest) : [];
    const detail = detailOf(EffectDetail, parcel);
    if ("ends" in detail) return endNoted(guest, ({ id }) => id === detail.ends);
    return noteSpell(guest, detail, detail.keptId ?? roller.newId());
  },
  land(scene, { by, target: { being }, parcel }, roller) {
    const sendBack = (back: object) => by?.guest && deliver(scene, by.guest, back as Parcel);
    if (parcel.type === "effect") {
      return takeEffect(parcel)(being, { ...roller, aim: ({ parcels }) => parcels.forEach(sendBack) });
    }
    const blow = blowOn(being, parcel);
    const result = resolveDamage(being, blow);
    if (result.stoppedBy === "reversal") sendBack(reversed(being, blow));
    const [verdict, ...notes] = damageNews(being, result);
    return { verdict, notes, tone: result.collapse ? "awful" : "plain" };
  },
};
