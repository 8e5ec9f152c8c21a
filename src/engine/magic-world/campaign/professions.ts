import type { Action } from "../../core/action.ts";
import { totalOf } from "../../core/figure.ts";
import { rollDice, rollTotal } from "../../dice/roll.ts";
import { rollCreature } from "../content/bestiary.ts";
import { PEOPLE_RULES } from "../content/people-rules.ts";
import { GIFT_STEP, GUILD_AGE, GUILD_FEE_DICE } from "../content/prices.ts";
import { isMagician } from "../magic/memory.ts";
import type { Being, Character } from "../sheet/character.ts";
import { crownsText, pay, receive, shortfall } from "../sheet/purse.ts";
import { judgePercentile, reportPlainCheck, succeeded, successOdds } from "../sheet/rolls.ts";
import type { Profession } from "../sheet/vocabulary.ts";
import { type Picks, unpicked } from "./picks.ts";
import { deliver } from "./shop.ts";
import { applyStart, PROFESSION_STARTS, picksOf } from "./starts.ts";
import { type Proposal, passSpan } from "./undertaking.ts";

export const PROFESSION_NAMES: Record<Profession, string> = {
  farm: "Off the farm",
  warrior: "Warrior",
  rogue: "Rogue",
  sage: "Sage",
  magician: "Magician",
};

/** Undefined where anyone may enter. `gift` is in Crowns, and sways only the guild. */
export function entryChance(being: Being, profession: Profession, gift = 0): number | undefined {
  const { INT, POW } = being.characteristics;
  if (profession === "warrior") return totalOf(Object.values(being.characteristics));
  if (profession === "sage") return INT * 5;
  return profession === "magician" && !PEOPLE_RULES[being.people].bornMagician
    ? INT + POW + Math.floor(gift / GIFT_STEP)
    : undefined;
}

/** A warrior's 96 to 00 fails whatever the table's ruling. */
const entryRulings = (being: Being, profession: Profession) => ({
  highRollsFail: profession === "warrior" || being.rulings.highRollsFail,
});

export const admits = (being: Being, profession: Profession, chance: number, roll: number): boolean =>
  succeeded(judgePercentile(chance, roll, entryRulings(being, profession)));

export const entryText = (profession: Profession, chance: number): string =>
  `${PROFESSION_NAMES[profession]} entry ${chance}%`;

export const entryVerdict = (admitted: boolean) =>
  admitted ? ({ verdict: "Accepted", tone: "good" } as const) : ({ verdict: "Turned away", tone: "bad" } as const);

export const MONEY_ROLL = "Starting money, INT × 1D100 Cr";

export const isPastGuildAge = ({ age }: Character): boolean => age > GUILD_AGE;

export const askGuildFee: Action<Character> = ({ progress }, roller) => {
  const label = "The guild’s fee";
  progress.guildFee = rollDice(GUILD_FEE_DICE, roller, label).total;
  return { label, verdict: crownsText(progress.guildFee) };
};

export interface Application {
  picks: Picks;
  gift: number;
  /** The referee lets them in with no entry roll. */
  allowed: boolean;
}

/** Takes up a profession later in life. The gift is gone either way; the fee and the years come only with a place. */
export const applying =
  (profession: Profession, { picks, gift, allowed }: Application): Proposal =>
  (character) => {
    const { progress, age, purse } = character;
    const start = PROFESSION_STARTS[profession];
    const guild = profession === "magician";
    const chance = allowed ? undefined : entryChance(character, profession, gift);
    const late = guild && isPastGuildAge(character);
    const fee = late ? (progress.guildFee ?? 0) : 0;
    const facts: [string, string][] = [["Entry", chance === undefined ? "no roll" : `${chance}%`]];
    if (fee) facts.push(["Fee, if accepted", crownsText(fee)]);
    if (start.years) facts.push(["Takes", `${start.years} years`]);
    return {
      crowns: guild ? gift : 0,
      facts,
      faults: [
        (guild ? isMagician(character) : character.professions.includes(profession)) && `Already a ${profession}.`,
        guild && progress.appliedAt === age && `The guild hears one application a year: the next is at ${age + 1}.`,
        late && !fee && `The guild takes nobody over ${GUILD_AGE} without its fee.`,
        fee > 0 && !shortfall(purse, gift) && shortfall(purse, gift + fee),
        ...unpicked(picks, picksOf(start, picks)),
      ],
      finish(roller) {
        const label = chance === undefined ? `Became a ${profession}` : entryText(profession, chance);
        const roll = chance === undefined ? undefined : { total: rollTotal(roller, 1, 100, label), sides: 100 };
        if (guild) progress.appliedAt = age;
        if (roll && chance !== undefined) {
          const admitted = admits(character, profession, chance, roll.total);
          const odds = successOdds(chance, entryRulings(character, profession));
          reportPlainCheck(roller, `${PROFESSION_NAMES[profession]} entry`, roll.total, admitted, odds);
          if (!admitted) return { label, roll, ...entryVerdict(false) };
        }

        pay(purse, fee);
        const notes = start.years ? passSpan(character, [start.years, "year"]) : [];
        character.professions = [...character.professions.filter((each) => each !== profession), profession];
        applyStart(character, start, picks, roller.newId);
        if (start.money) receive(purse, character.characteristics.INT * rollTotal(roller, 1, 100, MONEY_ROLL));
        if (start.horse) deliver(character, { horse: rollCreature("Horse", roller) }, roller.newId());
        return { label, roll, ...entryVerdict(true), notes: [start.about, ...notes] };
      },
    };
  };
