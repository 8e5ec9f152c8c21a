import { type Action, Refusal } from "../core/action.ts";
import type { Parcel } from "../tracker/deliveries.ts";
import { goodsNames, putIn } from "../tracker/giving.ts";
import type { Named } from "../tracker/table.ts";
import type { Linking, Way } from "./linking.ts";
import { goodsOf, type ParcelOf } from "./parcels.ts";

// What a parcel does to a player's own sheet.

/** Further behind than this, a sheet was in some other fight. */
const MOST_ROUNDS_BEHIND = 100;

/** Time is said, not counted: a sheet that has reached the round already is left as it is. */
const catchUp =
  <Being extends Named>(
    { roundsField, nextRound }: Linking<Being>,
    { round, sets }: ParcelOf<"round">,
  ): Action<Being> =>
  (sheet, roller) => {
    const behind = round - 1 - (sheet[roundsField] as number);
    const rounds = sets ? 0 : Math.min(Math.max(0, behind), MOST_ROUNDS_BEHIND);
    const passed = Array.from({ length: rounds }, () => nextRound(sheet, roller));
    if (sets || behind > 0) Object.assign(sheet, { [roundsField]: round - 1 });
    const [verdict, ...more] = passed.flatMap((each) => each.verdict ?? []);
    return { label: "", verdict, notes: [...more, ...passed.flatMap(({ notes = [] }) => notes)] };
  };

export const takeGoods =
  <Being extends Named>({ rules: { treasure } }: Linking<Being>, parcel: ParcelOf<"loot">): Action<Being> =>
  (being, roller) => {
    putIn(treasure, being, goodsOf(parcel), roller);
    return { label: "", verdict: goodsNames(treasure, goodsOf(parcel)).join(", "), tone: "good" };
  };

/** For all but a blow or a check, which are the player's to roll. Its caller labels it. */
export function actionFor<Being extends Named>(
  linking: Linking<Being>,
  parcel: Exclude<Parcel, { type: "blow" | "check" }>,
): Action<Being> {
  switch (parcel.type) {
    case "healing":
      return linking.rules.takeHealing(parcel.amount);
    case "effect":
    case "scene":
      return linking.takeEffect(parcel);
    case "loot":
      return takeGoods(linking, parcel);
    case "xp":
      if (!linking.earnXp) throw new Refusal("This game has no XP.");
      return linking.earnXp(parcel.amount);
    case "round":
      return catchUp(linking, parcel);
    case "time":
      return linking.passTime(parcel.seconds, parcel.resting);
    case "fight-over":
      return (sheet) => ({ label: "", verdict: "The fight is over", notes: linking.standDown(sheet) });
  }
}

export function waysFor<Being extends Named>(
  linking: Linking<Being>,
  sheet: Being,
  parcel: ParcelOf<"blow" | "check">,
): Way<Being>[] {
  if (parcel.type === "blow") return linking.waysToMeet(sheet, parcel);
  const { rules } = linking;
  const lacking = () => new Refusal(`${sheet.name} cannot roll ${parcel.name}.`);
  if (!rules.checksOf(sheet).includes(parcel.name)) throw lacking();
  const action: Action<Being> = (being, roller) => {
    const tried = rules.tryCheck(being, parcel.name, roller);
    if (!tried) throw lacking();
    return tried.outcome;
  };
  return [{ name: `Roll ${parcel.name}`, about: "Called for", action }];
}
