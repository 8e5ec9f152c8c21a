import { clamp, totalOf } from "../../core/figure.ts";
import { spendNextModifier, withoutNextModifier } from "../../core/next-roll.ts";
import { type Roller, rollDice, rollerFor, rollTotal } from "../../dice/roll.ts";
import { about } from "../../tracker/scene.ts";
import { fromReadyMade } from "../content/ready-made.ts";
import type { CreatureName } from "../content/species.ts";
import { skillChance } from "../sheet/chances.ts";
import type { Being } from "../sheet/character.ts";
import { worthOf } from "../sheet/coins.ts";
import { score } from "../sheet/derived.ts";
import { crownsText, pay, receive } from "../sheet/purse.ts";
import { rollResistance } from "../sheet/resistance.ts";
import type { NotedOutcome } from "../sheet/rolls.ts";
import { percentileText, rollCheck } from "../sheet/rolls.ts";
import { skillFor } from "../sheet/stand-ins.ts";
import { idleFor, isIdle, isOut, stopIdling } from "./idleness.ts";
import { countText, enter, rollMany, setLight } from "./muster.ts";
import { adventurersOf, type Fighter, fightersOf, type Scene } from "./scene.ts";

/** What an episode of the adventure works with. */
export interface Staging {
  scene: Scene;
  roller: Roller;
  /** The character whom the referee picked, for an episode that asks for one. */
  chosen(): Fighter;
}

/** An episode's outcome. One that is `unfinished` does not count as played. */
export type Played = Omit<NotedOutcome, "label"> & { unfinished?: true };

/** There is only one of each of these, so the name serves as an id. */
export const KEENTUSK = "Keentusk";
export const SARKATH_HAN = "Sarkath Han";

export function keentusk(id: string): Being {
  const { age, companions, progress, ...being } = fromReadyMade({
    name: KEENTUSK,
    about: "",
    people: "troll",
    profession: "magician",
    age: 45,
    scores: [17, 12, 11, 12, 15, 14, 15],
    armour: ["Ring mail"],
    weapons: { "Heavy mace": { attack: 55, parry: 55 }, Staff: { attack: 55, parry: 55 }, Shield: { parry: 50 } },
    staffPOW: 14,
    skills: { Hide: 50, Literacy: 50 },
    spells: [["sharpen", "Sharpen/Dull", 55]],
    artifact: ["Ring", "heal", 4, 75],
  });
  return { ...being, id, notes: `A troll magician, aged ${age}.` };
}

export const standing = (scene: Scene): Being[] =>
  adventurersOf(scene)
    .map(({ being }) => being)
    .filter((being) => !isOut(being));

/** Two fewer than the party, up to 12. Half are trolls, up to 4 with Keentusk, and the rest goblins. */
export function bandFor(partySize: number): { trolls: number; goblins: number } {
  const all = clamp(partySize - 2, 1, 12);
  const trolls = Math.min(4, Math.ceil(all / 2));
  return { trolls, goblins: all - trolls };
}

export function meet({ scene, roller }: Staging, name: CreatureName, count: number): NotedOutcome {
  return enter(scene, rollMany(name, count, roller.unasked()), countText(name, count));
}

function meetBand({ scene, roller }: Staging) {
  const dice = roller.unasked();
  const { trolls, goblins } = bandFor(standing(scene).length);
  const band = [keentusk(KEENTUSK), ...rollMany("Troll", trolls - 1, dice), ...rollMany("Goblin", goblins, dice)];
  const title = band.length > 1 ? `Keentusk and ${band.length - 1} more` : KEENTUSK;
  return { band, title, told: enter(scene, band, title) };
}

/** Sleepers who are surprised lose a round before they start to get ready. */
export function wakeBand(staging: Staging, surprised: boolean): { title: string; notes: string[] } {
  const { band, title } = meetBand(staging);
  const notes = band.flatMap((being) => {
    if (surprised) idleFor(being, "Surprised", 1);
    const rounds = rollDice("1D6+2", staging.roller.unasked()).total + +surprised;
    return about(being, idleFor(being, "Getting ready", rounds));
  });
  return { title, notes };
}

export const isRousing = ({ table }: Scene): boolean =>
  table.creatures.some((being) => !isOut(being) && isIdle(being, "Getting ready"));

/** The band arrives armed. If it is here already, it is done with getting ready. */
export function faceBand(staging: Staging): Played {
  const { scene } = staging;
  if (!isRousing(scene)) return meetBand(staging).told;
  const notes = scene.table.creatures.flatMap((being) => about(being, stopIdling(being, "Surprised", "Getting ready")));
  return { verdict: "They are ready", notes };
}

export const isHavnor = ({ name }: Being): boolean => name.startsWith("Havnor");

export const hasPlayed = ({ table }: Scene, name: string): boolean => !!table.vault?.includes(name);

export function markPlayed({ table }: Scene, name: string): void {
  table.vault = [...new Set(table.vault).add(name)];
}

const MAP_PRICES = { won: 600, lost: 1000 };
const priceMark = (price: number) => `map:${price}`;

/** The price that Havnor has named, once he has. There is one haggle, even if the party must come back with more. */
export const mapPrice = (scene: Scene): number | undefined =>
  Object.values(MAP_PRICES).find((price) => hasPlayed(scene, priceMark(price)));

/** The haggler pays, and the rest of the party makes up any shortfall. Havnor gets the coins if he is seated. */
export function haggle({ scene, roller, chosen }: Staging): Played {
  const { id, being: buyer } = chosen();
  const named = mapPrice(scene);
  const contest = named
    ? undefined
    : rollResistance(rollerFor(roller, id), "CHA", score(buyer, "CHA"), 10, buyer.rulings);
  const { outcome, note = "His price stands" } = contest ?? {};
  const price = named ?? MAP_PRICES[contest?.won ? "won" : "lost"];
  markPlayed(scene, priceMark(price));
  const others = adventurersOf(scene).flatMap(({ being }) => (being === buyer ? [] : being));
  const havnor = others.find(isHavnor);
  const payers = [buyer, ...others.filter((being) => being !== havnor)];
  const missing = price - totalOf(payers.map(({ purse }) => worthOf(purse)));
  if (missing > 0) {
    const notes = [`The party is ${crownsText(missing)} short, and pays nothing`, note];
    return { ...outcome, verdict: `He asks ${price} Cr`, notes, unfinished: true };
  }
  let owed = price;
  const notes = payers.flatMap(({ name, purse }) => {
    const share = Math.min(owed, worthOf(purse));
    pay(purse, share);
    owed = Math.round((owed - share) * 10) / 10;
    return share ? `${name} pays ${crownsText(share)}` : [];
  });
  if (havnor) receive(havnor.purse, price);
  return { ...outcome, verdict: `He takes ${price} Cr`, notes: [...notes, note] };
}

export function chanceAt(being: Being, name: string): number {
  const skill = skillFor(being, name);
  return skill ? skillChance(being, skill).value : 0;
}

export function tryAt({ id, being }: Fighter, called: string, roller: Roller) {
  const skill = skillFor(being, called);
  const name = skill?.name ?? called;
  const check = rollCheck(
    rollerFor(roller, id),
    { name, title: `${being.name}, ${name}` },
    chanceAt(being, called),
    being.rulings,
  );
  if (skill) spendNextModifier(being);
  if (skill && check.passed) skill.ticked = true;
  return check;
}

export function comesUp(roller: Roller, what: string, chance: number) {
  const total = rollTotal(roller, 1, 100, `${what}, on 01 to ${chance}`);
  const notes = [`${what}, ${chance}%: rolled ${percentileText(total)}`];
  return { met: total <= chance, told: { verdict: "Nothing comes", notes, roll: { total, sides: 100 } } };
}

const MANTICORES = 4;

export function crossPass(staging: Staging): Played {
  const { scene, roller } = staging;
  const pack = countText("Manticore", MANTICORES);
  const day = comesUp(roller, "By day", 50);
  if (day.met) {
    setLight(scene, "daylight");
    meet(staging, "Manticore", MANTICORES);
    return { ...day.told, verdict: `${pack} by day` };
  }
  const night = comesUp(roller, "By night", 50);
  const notes = [...day.told.notes, ...night.told.notes];
  if (!night.met) return { ...night.told, notes };
  setLight(scene, "dark");
  const watch = adventurersOf(scene)
    .filter(({ being, guest }) => !guest && !isOut(being))
    // As in any party roll, a next-roll modifier is left waiting.
    .map((each) => tryAt({ ...each, being: withoutNextModifier(each.being) }, "Spot Hidden Item", roller));
  const seen = watch.some(({ passed }) => passed);
  if (!seen) for (const { being, inParty } of fightersOf(scene)) if (inParty) idleFor(being, "Surprised", 1);
  if (!seen && scene.table.guests?.length) notes.push("Players with their own sheets may still roll Spot Hidden Item");
  meet(staging, "Manticore", MANTICORES);
  const verdict = `${seen ? "Seen" : "Unseen"}: ${pack} by night`;
  return { ...night.told, verdict, notes: [...notes, ...watch.map(({ note }) => note)] };
}
