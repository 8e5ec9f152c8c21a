import { keysOf } from "../../core/fields.ts";
import { withoutNextModifier } from "../../core/next-roll.ts";
import type { Roller } from "../../dice/roll.ts";
import { ofType } from "../../packs/pack.ts";
import type { Rules, ToldBlow } from "../../tracker/rules.ts";
import { type Blow, DAMAGE_RULES, type DamageKind, harmFrom } from "../combat/damage.ts";
import { takeDamage } from "../combat/defence.ts";
import { receiveHealing } from "../combat/healing.ts";
import { kind as sheetKind } from "../magic-world.kind.ts";
import { kind } from "../referee.kind.ts";
import { NAMED_ROLLS, namedChance, skillChance } from "../sheet/chances.ts";
import type { Being } from "../sheet/character.ts";
import { vitality } from "../sheet/derived.ts";
import { rollCheck } from "../sheet/rolls.ts";
import { skillFor } from "../sheet/stand-ins.ts";
import { isOut } from "./idleness.ts";
import { enter, onJoin, onLeave } from "./muster.ts";
import { beginDeed, orderOf, startNextRound } from "./order.ts";
import { adventurersOf, fighterOf, fightersOf, findFighter, mark, newTable, type Scene } from "./scene.ts";
import { TREASURE } from "./treasure.ts";

/** Told apart from a plain weapon's blow only by those who are immune to one of the two. */
const ENCHANTED = "enchanted";

function blowOf({ amount, kind }: ToldBlow): Blow {
  return kind === ENCHANTED ? { amount, kind: "weapon", magical: true } : { amount, kind: kind as DamageKind };
}

function tryCheck(being: Being, name: string, roller: Roller) {
  const named = keysOf(NAMED_ROLLS).find((each) => each === name);
  const skill = named ? undefined : skillFor(being, name);
  // The roll was called for, so it is not the one that a player's next-roll modifier is waiting for.
  const asked = withoutNextModifier(being);
  const chance = named ? namedChance(asked, named) : skill && skillChance(asked, skill);
  const check = chance && rollCheck(roller, skill?.name ?? name, chance.value, being.rulings);
  if (skill && check?.passed) skill.ticked = true;
  return check;
}

export const rules: Rules<Being, Scene> = {
  kind,
  sheetKind,
  newTable,
  fightersOf,
  findFighter,
  fighterOf,
  adventurersOf,
  orderOf,
  nextRound: startNextRound,
  isOut,
  isDead: (being) => vitality(being) === "dead",
  onJoin,
  onLeave,
  enter,

  blowKinds: [
    ...keysOf(DAMAGE_RULES).map((value) => ({ value, name: DAMAGE_RULES[value].name })),
    { value: ENCHANTED, name: "Enchanted weapon" },
  ],
  blowDetail: blowOf,
  preview: (being, blow) => harmFrom(being, blowOf(blow)).working,
  onBlow(scene, target, turn) {
    mark(scene.table, target.id, "attacked");
    if (turn) beginDeed(scene, turn.id);
    return [];
  },
  takeBlow: (blow) => takeDamage(blowOf(blow)),
  takeHealing: receiveHealing,

  checksOf: ({ skills, house }) => [
    ...skills.flatMap(({ kind, name }) => (kind === "skill" ? name : [])),
    ...ofType(house, "skill").flatMap(({ like }) => like ?? []),
    ...keysOf(NAMED_ROLLS),
  ],
  tryCheck,
  treasure: TREASURE,
};
