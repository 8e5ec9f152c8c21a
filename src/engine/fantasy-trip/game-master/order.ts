import { type Action, byId, type Outcome, Refusal, removeById } from "../../core/action.ts";
import { withoutNextModifier } from "../../core/next-roll.ts";
import { applicable } from "../../core/words.ts";
import { type Roller, rollerFor, rollTotal } from "../../dice/roll.ts";
import { type Turn, takeTurn, turnsNow } from "../../tracker/order.ts";
import { about, deliverToAll, whoAtWhom } from "../../tracker/scene.ts";
import { aimAtFoe } from "../combat/aim.ts";
import { weaponAim } from "../combat/attack.ts";
import { isHelpless } from "../combat/hindrances.ts";
import { beginTurn } from "../combat/turns.ts";
import type { Side, Table } from "../game-master.kind.ts";
import { letGo } from "../magic/effect-actions.ts";
import type { Character } from "../sheet/character.ts";
import { countDown } from "./paper-spells.ts";
import { type Fighter, fighterOf, fightersOf, isOut, type Scene } from "./scene.ts";

/** Added to the rank of a pole weapon that strikes before all others. No DX comes near it. */
const STRIKES_FIRST = 10_000;
/** A tie's places are fractions of a rank. */
const PLACES_IN_RANK = 1000;

export const SIDE_NAMES: Record<Side, string> = { party: "The party", foes: "The foes" };

export const poleOf = ({ weapons }: Character) => weapons.find(({ kind, mishap }) => kind === "pole" && !mishap);

const strikesFirst = (being: Character): boolean =>
  (being.situations.charging || being.situations.set) && !!poleOf(being);

/** Adjusted DX with facing. It leaves out range, and a modifier that waits for one roll. */
export function orderDX(character: Character): number {
  const being = withoutNextModifier(character);
  const pole = being.situations.set && poleOf(being);
  return (pole ? weaponAim(being, pole) : aimAtFoe(being)).target;
}

/** The DX that gave a turn its place. */
export const dxOf = ({ rank }: Turn<Character>): number =>
  Math.floor(rank) - (rank > STRIKES_FIRST / 2 ? STRIKES_FIRST : 0);

function turnOf({ taken, ties, defending, charging = [] }: Table, fighter: Fighter): Turn<Character> {
  const { id, being } = fighter;
  const first = strikesFirst(being) || charging.includes(id);
  const rank = orderDX(being) + (first ? STRIKES_FIRST : 0);
  const place = ties.find((tie) => tie.id === id && tie.rank === rank)?.place ?? 0;
  const helpless = isHelpless(being);
  const [what] = applicable([helpless && "cannot act", defending.includes(id) && "defends", first && "pole weapon"]);
  return { id, fighter, rank: rank + place / PLACES_IN_RANK, what, pending: !helpless && !taken.includes(id) };
}

/** It is worked out afresh each time, so one who is hit before acting takes a new place. */
export const orderOf = (scene: Scene): Turn<Character>[] =>
  fightersOf(scene)
    .filter(({ being }) => !isOut(being))
    .map((fighter) => turnOf(scene.table, fighter))
    .sort((a, b) => b.rank - a.rank);

/** Highest first. Those who roll alike roll again among themselves. */
function byDice<Each>(list: Each[], roll: (each: Each) => number): Each[] {
  if (list.length < 2) return list;
  const rolled = list.map(roll);
  return [6, 5, 4, 3, 2, 1].flatMap((face) =>
    byDice(
      list.filter((_, i) => rolled[i] === face),
      roll,
    ),
  );
}

export const settleTie: Action<Scene> = (scene, roller) => {
  const tied = turnsNow(orderOf(scene));
  if (tied.length < 2) throw new Refusal("Nobody is tied.");
  const placed = byDice(tied, ({ fighter }) => rollTotal(roller, 1, 6, `${fighter.being.name}’s place in the tie`));
  const others = scene.table.ties.filter((tie) => !tied.some(({ id }) => id === tie.id));
  scene.table.ties = [
    ...others,
    ...placed.map(({ id, rank }, i) => ({ id, rank: Math.floor(rank), place: placed.length - i })),
  ];
  const [first, ...rest] = placed.map(({ fighter }) => whoAtWhom(fighter.being));
  return { label: "Settled a tie", verdict: `${first} first`, notes: [`Then ${rest.join(", ")}`] };
};

export const winnerOf = ({ party, foes }: Record<Side, number>): Side => (party > foes ? "party" : "foes");

function rollSides(table: Table, roller: Roller): Required<Pick<Outcome, "verdict" | "notes">> {
  const roll = (side: Side) => rollTotal(roller, 1, 6, `Initiative for ${SIDE_NAMES[side].toLowerCase()}`);
  let dice: Record<Side, number>;
  do dice = { party: roll("party"), foes: roll("foes") };
  while (dice.party === dice.foes);
  table.initiative = dice;
  const verdict = winnerOf(dice) === "party" ? "The party wins initiative" : "The foes win initiative";
  return { verdict, notes: [`Party ${dice.party}, foes ${dice.foes}`] };
}

export const rollInitiative: Action<Scene> = ({ table }, roller) => ({
  label: "Initiative",
  ...rollSides(table, roller),
});

export const moveFirst =
  (side: Side): Action<Scene> =>
  ({ table: { initiative } }) => {
    if (!initiative) throw new Refusal("Roll initiative first.");
    initiative.first = side;
    return { label: `${SIDE_NAMES[side]} move${side === "party" ? "s" : ""} first` };
  };

export function clearTurn(table: Table): void {
  Object.assign(table, { taken: [], upkeep: [], ties: [], defending: [], charging: undefined, initiative: undefined });
}

/** Initiative, then upkeep. No wizard is made to pay their last ST: that spell ends instead. */
export const nextTurn: Action<Scene> = (scene, roller) => {
  const { table } = scene;
  clearTurn(table);
  table.roundsPassed++;
  const { verdict, notes } = rollSides(table, roller);
  for (const { id: fighterId, being, guest, summonerId, inParty } of fightersOf(scene)) {
    Object.assign(being.situations, { charging: false, set: false });
    if (guest) notes.push(...countDown(guest));
    // A summoned creature's turn begins with its summoner's.
    if (guest || summonerId) continue;
    const begun = beginTurn(being, 1, (id, { charge, fatigue }) =>
      table.upkeep.push({ id, fighterId, charge, fatigue }),
    );
    // Only a player's sheet shows its count. Without one, a foe at rest is unchanged, and is not stored or drawn again.
    if (!inParty) being.turnsPassed = 0;
    notes.push(...about(being, begun.notes ?? []));
  }
  deliverToAll(scene, { type: "round", round: table.roundsPassed + 1 });
  return { label: `Turn ${table.roundsPassed + 1}`, verdict, notes };
};

/** The spells that were paid for this turn, for as long as nobody has acted. */
export function upkeepInQuestion(scene: Scene): { id: string; caster: Character; name: string }[] {
  const { taken, upkeep } = scene.table;
  if (taken.length > 0 || upkeep.length === 0) return [];
  return fightersOf(scene).flatMap(({ being: caster }) =>
    caster.effects
      .filter((effect) => effect.upkeep && upkeep.some(({ id }) => id === effect.id))
      .map(({ id, name }) => ({ id, caster, name })),
  );
}

/** Lets a spell end after all, and gives back what this turn of it cost. */
export const declineUpkeep =
  (effectId: string): Action<Scene> =>
  (scene, roller) => {
    const { fighterId, charge, fatigue } = byId(scene.table.upkeep, effectId);
    const { being } = fighterOf(scene, fighterId);
    removeById(scene.table.upkeep, effectId);
    being.charge += charge;
    being.fatigue = Math.max(0, being.fatigue - fatigue);
    const outcome = letGo(effectId)(being, roller);
    return { ...outcome, label: `${being.name}: ${outcome.label}` };
  };

export const defend =
  (id: string): Action<Scene> =>
  (scene) => {
    const { table } = scene;
    if (!table.defending.includes(id)) table.defending.push(id);
    takeTurn(table, id);
    return { label: `${fighterOf(scene, id).being.name} defends or dodges` };
  };

/** A fighter's turn, spent on something that concerns nobody else. */
export const spendTurn =
  (id: string, action: Action<Character>): Action<Scene> =>
  (scene, roller) => {
    const { being } = fighterOf(scene, id);
    const outcome = action(being, rollerFor(roller, id));
    takeTurn(scene.table, id);
    return { ...outcome, label: `${being.name}: ${outcome.label}` };
  };

/** For a guest, whose weapons are not known here. */
export const setGuestCharging =
  (id: string, on: boolean): Action<Scene> =>
  (scene) => {
    const others = (scene.table.charging ?? []).filter((each) => each !== id);
    scene.table.charging = on ? [...others, id] : others;
    return { label: `${fighterOf(scene, id).being.name}: pole weapon first: ${on ? "yes" : "no"}` };
  };
