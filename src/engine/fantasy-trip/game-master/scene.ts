import { Refusal } from "../../core/action.ts";
import { totalOf } from "../../core/figure.ts";
import { endOf } from "../../tracker/deliveries.ts";
import {
  type Fighter as AnyFighter,
  type Scene as AnyScene,
  about,
  deliver,
  rollCall,
  spellsOn,
  stanceTold,
} from "../../tracker/scene.ts";
import type { Guest, GuestSpell, Guise } from "../../tracker/table.ts";
import { guisesAmong } from "../combat/hindrances.ts";
import { listedSpell } from "../content/lessons.ts";
import type { Foe, Table } from "../game-master.kind.ts";
import { summonedBy } from "../magic/summoning.ts";
import { isNamed } from "../sheet/abilities.ts";
import type { Character, Effect } from "../sheet/character.ts";
import { vitality } from "../sheet/derived.ts";
import { endEffects, endedText, newEffect } from "../sheet/effects.ts";
import { newCharacter } from "../sheet/origins.ts";
import { endNoted } from "./paper-spells.ts";

export interface Scene extends AnyScene<Character> {
  table: Table;
}

/** A summoned creature has its effect's id, and the id of the fighter who keeps it up. */
export type Fighter = AnyFighter<Character> & { summonerId?: string };

export const newTable = (): Table => ({
  party: [],
  creatures: [],
  roundsPassed: 0,
  taken: [],
  hoard: { ...newCharacter("Treasure"), abilities: [], id: "hoard" },
  designs: [],
  upkeep: [],
  ties: [],
  defending: [],
  aims: [],
});

/** The effects in a reminder that hinder an attacker: the known ones of those names, or else the listed spells. */
export function guisesIn(reminders: readonly string[], known: readonly Guise[] = []): Guise[] {
  const names = reminders.flatMap((reminder) => reminder.split(/[,;·]/)).map((name) => name.trim());
  return guisesAmong(
    names.map((name) => ({
      ...(known.find((each) => isNamed(each, name)) ?? listedSpell(name)?.[1]?.impacts[0]),
      name,
    })),
  );
}

/** The DX that a guest gives is adjusted for all but the spells that the table keeps count of. */
function standIn(guest: Guest): Character {
  const { name, DEX, down, address, effects = [], guises = [] } = guest;
  const being = newCharacter(name);
  being.attributes.DX = DEX;
  being.wounds = down ? being.attributes.ST : 0;
  being.fallen = !!stanceTold(guest).prone;
  const spells = spellsOn(guest);
  being.modifier = totalOf(spells.map((spell) => spell.DEX));
  const told = address ? guises : guisesIn(effects, guises);
  const hindering = [
    ...guisesAmong(spells),
    ...told.filter((each) => !spells.some((spell) => isNamed(spell, each.name))),
  ];
  being.effects = hindering.map(({ name, ...traits }) => ({ ...newEffect(name, name), traits }));
  const holds = ({ helpless, helplessAt }: GuestSpell) =>
    helpless || (helplessAt && DEX + being.modifier <= helplessAt);
  if (stanceTold(guest).helpless || spells.some(holds)) {
    being.effects.push({ ...newEffect("Helpless", "helpless"), traits: { helpless: true } });
  }
  return being;
}

const seatedAndFoes = rollCall(standIn).fightersOf;

export const fightersOf = (scene: AnyScene<Character>): Fighter[] =>
  seatedAndFoes(scene).flatMap((fighter) => {
    const inParty = fighter.inParty || !!(fighter.being as Foe).friendly;
    const summoned = summonedBy(fighter.being).map(({ id, creature }) => ({
      id,
      being: creature,
      inParty,
      summonerId: fighter.id,
    }));
    return [{ ...fighter, inParty }, ...summoned];
  });

export const findFighter = (scene: AnyScene<Character>, id: string | undefined): Fighter | undefined =>
  fightersOf(scene).find((each) => each.id === id);

export function fighterOf(scene: AnyScene<Character>, id: string | undefined): Fighter {
  const fighter = findFighter(scene, id);
  if (!fighter) throw new Refusal("That one is no longer at the table.");
  return fighter;
}

/** The party without its creatures and allies. */
export const adventurersOf = (scene: Scene): Fighter[] => seatedAndFoes(scene).filter(({ inParty }) => inParty);

export const isOut = (being: Character): boolean => vitality(being) !== "conscious";

/** A kept spell has two ends, its caster's and its subject's. Where one has gone, this ends the other. */
export function endLooseSpells(scene: Scene, before: Scene = scene): string[] {
  const fighters = fightersOf(scene);
  const has = (fighter: Fighter, id: string) => fighter.being.effects.some((each) => each.id === id);
  for (const effect of fightersOf(before).flatMap(({ being }) => being.effects)) {
    const guest = effect.partnerId && scene.table.guests?.find(({ id }) => id === effect.partnerId);
    if (guest && !fighters.some((each) => has(each, effect.id))) deliver(scene, guest, endOf(effect));
  }
  const isNoted = ({ table }: Scene, id: string) =>
    table.guests?.some(({ spells }) => spells?.some((each) => each.id === id));
  const holds = (subject: Fighter, id: string) =>
    subject.guest ? isNoted(scene, id) || !isNoted(before, id) : has(subject, id);
  const isLoose = ({ id, partnerId }: Effect) =>
    !!partnerId && !fighters.some((each) => each.id === partnerId && holds(each, id));
  return fighters.flatMap(({ being, guest }) => {
    if (guest) return endNoted(guest, ({ id, kept }) => kept && !fighters.some((each) => has(each, id)));
    return being.effects.some(isLoose) ? about(being, endEffects(being, isLoose).map(endedText)) : [];
  });
}
