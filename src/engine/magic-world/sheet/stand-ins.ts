import { ofType } from "../../packs/pack.ts";
import { skillChance } from "./chances.ts";
import type { Being, Skill } from "./character.ts";
import type { Kept } from "./house-entries.ts";
import { findSkill, skillId } from "./skills.ts";

// A house skill can count as one of the game's, wherever a rule names that one.

/** A skill's name, and then those of the house skills that count as it. */
export const withStandIns = (name: string, house?: readonly Kept[]): string[] => [
  name,
  ...ofType(house, "skill").flatMap((entry) => (entry.like && skillId(entry.like) === skillId(name) ? entry.name : [])),
];

export const skillsFor = (being: Being, name: string): Skill[] =>
  withStandIns(name, being.house).flatMap((each) => findSkill(being, each) ?? []);

/** What is rolled when a rule calls for a skill: whichever that counts as it has the best chance just now. */
export const skillFor = (being: Being, name: string): Skill | undefined =>
  skillsFor(being, name).sort((a, b) => skillChance(being, b).value - skillChance(being, a).value)[0];
