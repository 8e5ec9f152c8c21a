import { keysOf } from "../../core/fields.ts";
import { applicable } from "../../core/words.ts";
import type { Rules, ToldBlow } from "../../tracker/rules.ts";
import { type Blow, damageNews, harmFrom, harmWorking, resolveDamage, reversedKind } from "../combat/damage.ts";
import { BLOWS } from "../content/blows.ts";
import { ATTRIBUTES } from "../content/vocabulary.ts";
import { kind as sheetKind } from "../fantasy-trip.kind.ts";
import { kind } from "../game-master.kind.ts";
import type { Character } from "../sheet/character.ts";
import { currentST, fullST, vitality } from "../sheet/derived.ts";
import { endEffects } from "../sheet/effects.ts";
import { treasure } from "../sheet/goods.ts";
import { changePool } from "../sheet/pools.ts";
import { attributeTest, rollCheck, succeeds, USUAL_DICE } from "../sheet/rolls.ts";
import { ARMOUR_IS_THEIRS } from "./deeds.ts";
import { enter } from "./muster.ts";
import { nextTurn, orderOf } from "./order.ts";
import { wake } from "./paper-spells.ts";
import {
  adventurersOf,
  endLooseSpells,
  fighterOf,
  fightersOf,
  findFighter,
  isOut,
  newTable,
  type Scene,
} from "./scene.ts";

const FLANK = "flank";

const blowKinds = [
  { value: "weapon", name: BLOWS.weapon.name },
  { value: FLANK, name: "Past the shield" },
  ...keysOf(BLOWS).flatMap((value) => (value === "weapon" ? [] : { value, name: BLOWS[value].name })),
];

const blowOf = ({ amount, kind }: ToldBlow): Blow => ({
  amount,
  kind: keysOf(BLOWS).find((each) => each === kind) ?? "weapon",
  fromFront: kind !== FLANK,
});

const CHECKS = ATTRIBUTES.flatMap((attribute) =>
  [USUAL_DICE, 2, 4, 5].map((dice) => ({
    attribute,
    dice,
    name: dice === USUAL_DICE ? attribute : `${attribute} on ${dice} dice`,
  })),
);

export const rules: Rules<Character, Scene> = {
  kind,
  sheetKind,
  newTable,
  fightersOf,
  findFighter,
  fighterOf,
  adventurersOf,
  orderOf,
  nextRound: nextTurn,
  afterStep: endLooseSpells,
  // Out of the table's reach, nothing could end such a spell with its other half.
  onLeave: (_scene, _id, being) => being && endEffects(being, ({ partnerId }) => !!partnerId),
  isOut,
  isDead: (being) => vitality(being) === "dying",
  enter,
  treasure,

  blowKinds,
  leftToThem: ARMOUR_IS_THEIRS,
  blowDetail: (told) => {
    const { amount: _, ...detail } = blowOf(told);
    return detail;
  },
  preview: (being, told) => harmWorking(harmFrom(being, blowOf(told))),
  onBlow: (_scene, { guest }) => guest && wake(guest),
  turnedBack: (being, told) =>
    harmFrom(being, blowOf(told)).stoppedBy === "reversal"
      ? { ...told, kind: reversedKind(blowOf(told).kind) }
      : undefined,
  takeBlow: (told) => (being) => {
    const result = resolveDamage(being, blowOf(told));
    const [verdict, ...notes] = damageNews(being, result);
    return { label: `Hit for ${told.amount}`, verdict, notes, tone: result.collapse ? "awful" : "plain" };
  },
  takeHealing: (amount) => (being, roller) => {
    const { label, verdict, notes = [] } = changePool("wounds", -amount)(being, roller);
    const ST = `ST ${currentST(being).value} of ${fullST(being)}`;
    return { label, verdict: applicable([verdict, ST]).join(" · "), notes, tone: "good" };
  },

  checksOf: () => CHECKS.map(({ name }) => name),
  tryCheck(being, name, roller) {
    const check = CHECKS.find((each) => each.name === name);
    if (!check) return undefined;
    const test = attributeTest(being, check.attribute, check.dice);
    const outcome = rollCheck(roller, check.attribute, test);
    const total = outcome.roll?.total ?? 0;
    const passed = succeeds(test, total);
    return { passed, note: `${total} against ${test.target}, ${passed ? "made" : "failed"}`, outcome };
  },
};
