import { expect, test } from "vitest";
import { matcher } from "../../../src/engine/core/search.ts";

test.each([
  ["armor", "Make Armour"],
  ["armou", "Make Armour"],
  ["armour", "Armorer"],
  ["axe", "Ax/Mace"],
  ["axes", "Small ax"],
  ["battleax", "Battle axe"],
  ["sorcerer's", "Sorcerer’s staff"],
  ["sorcerers staff", "Sorcerer’s staff"],
  ["o’brien", "O'Brien"],
  ["eowyn", "Éowyn"],
  ["chainmail", "Chain mail"],
  ["short sword", "Shortsword"],
  ["  HANDS, spear ", "Spear, two hands"],
  ["two-hand", "Spear, two hands"],
  ["jewelry", "Jewellery"],
  ["李", "李白"],
  ["", "Anything"],
])("%j finds %j", (query, text) => expect(matcher(query)(text)).toBe(true));

test.each([
  ["axe", "The maximum damage"],
  ["great axe", "Battle axe"],
  ["mass", "Master"],
  ["heal", "The ale"],
  ["🐉", "Dragon"],
])("%j does not find %j", (query, text) => expect(matcher(query)(text)).toBe(false));
