import { clamp } from "../../core/figure.ts";
import { type Roller, rollDice, rollTotal } from "../../dice/roll.ts";
import { keep } from "../../packs/pack.ts";
import { highestLevel } from "../magic/memory.ts";
import type { Being } from "../sheet/character.ts";
import type { Kept } from "../sheet/house-entries.ts";
import { setSkill } from "../sheet/skills.ts";
import { newArmour } from "./armour.ts";
import { addNaturalAttack, arm } from "./arms.ts";
import { idOf, nameOf } from "./choices.ts";
import { rollFeatures } from "./demons.ts";
import { pick, pickSpells, rollMagicItem } from "./finds.ts";
import { entryOfSpell, type SpellChoice, spellOf } from "./house-spells.ts";
import { newBeing, setPeople } from "./peoples.ts";
import { breedOf, type CreatureChoice, type CreatureName, ROLLED, type Species } from "./species.ts";
import type { WeaponName } from "./weapons.ts";

type House = readonly Kept[];

const COMMON_WEAPONS: WeaponName[] = ["Shortsword", "Spear, one hand", "Mace", "Battle axe", "Flail", "Hammer"];

/** Rolls those characteristics that have dice, in the order of `ROLLED`. */
export function rollScores(being: Being, dice: readonly (string | undefined)[], roller: Roller): void {
  ROLLED.forEach((name, i) => {
    if (dice[i]) being.characteristics[name] = Math.max(0, rollDice(dice[i], roller, `${being.name}’s ${name}`).total);
  });
}

export function matchSize({ characteristics }: Being): void {
  characteristics.STR = characteristics.CON = characteristics.SIZ;
}

function know(being: Being, spell: SpellChoice, chance: number): void {
  if (being.spells.some(({ id }) => id === idOf(spell))) return;
  keep(being, entryOfSpell(spell));
  being.spells.push({ id: idOf(spell), name: spellOf(spell).name, chance, ticked: false, kept: "memory" });
}

function learnSpells(being: Being, count: number, chance: () => number, roller: Roller, house: House): void {
  for (const spell of pickSpells(count, roller, house)) know(being, spell, chance());
}

const FINISHES: Partial<Record<CreatureName, (being: Being, roller: Roller, house: House) => void>> = {
  Demon: rollFeatures,
  Dragon(dragon, roller, house) {
    const { INT, SIZ } = dragon.characteristics;
    learnSpells(
      dragon,
      rollTotal(roller, 1, clamp(INT, 1, 100), "The dragon’s spells"),
      () => Math.min(100, INT * 5),
      roller,
      house,
    );
    dragon.purse.crowns = SIZ * 100;
  },
  "Troll magician"(troll, roller, house) {
    troll.professions = ["magician"];
    setSkill(troll, "Literacy", 50);
    learnSpells(
      troll,
      Math.min(100, highestLevel(troll).value),
      () => rollDice("20+1D10x5", roller, "Spell skill").total,
      roller,
      house,
    );
  },
};

function equip(being: Being, species: Species, roller: Roller, house: House): void {
  const { armour, attacks = [], arms = [], anyWeapon, carries } = species;
  const { DEX, POW } = being.characteristics;
  if (armour) being.armour.push(newArmour(armour, nameOf(armour)));
  for (const attack of attacks) addNaturalAttack(being, attack);
  for (const [name, chance] of arms) arm(being, name, typeof chance === "number" ? chance : DEX * 5);
  if (anyWeapon && arms.length === 0) arm(being, pick(COMMON_WEAPONS, roller), anyWeapon);
  if (!carries) return;
  const [crowns, multiplier] = carries;
  being.purse.crowns = Math.max(0, rollDice(crowns, roller, "Crowns carried").total);
  if (rollTotal(roller, 1, 100, "A magic item") > POW * multiplier) return;
  const item = rollMagicItem(roller, house);
  for (const power of item.magic?.powers ?? []) power.wordKnown = true;
  being.items.push(item);
}

/** A creature from the bestiary, with its attacks, magic and treasure. Spells left to chance may be of `house`. */
export function rollCreature(choice: CreatureChoice, roller: Roller, house: House = []): Being {
  const species = breedOf(choice);
  const being: Being = { ...newBeing(species.name, roller.newId()), creature: species.like ?? species.name };
  if (typeof choice !== "string") being.anyWeapon = species.anyWeapon ?? 0;
  setPeople(being, species.people ?? "human");
  being.move = species.move ?? being.move;
  being.skin += species.skin ?? 0;
  being.traits = [...new Set([...being.traits, ...(species.traits ?? [])])];
  being.notes = species.rules;
  rollScores(being, species.dice, roller);
  for (const [skill, chance] of Object.entries(species.skills ?? {})) setSkill(being, skill, chance);
  equip(being, species, roller, house);
  for (const [spell, chance] of species.spells ?? []) know(being, spell, chance);
  if (species.like) FINISHES[species.like]?.(being, roller, house);
  matchSize(being);
  return being;
}

export const newCreature = (name: string, id: string): Being => ({ ...newBeing(name, id), creature: name });
