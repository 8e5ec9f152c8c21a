import { about } from "../../tracker/scene.ts";
import type { Guest, GuestSpell } from "../../tracker/table.ts";
import { type CastSpell, effectOf } from "../magic/landing.ts";
import { newCharacter } from "../sheet/origins.ts";

// The table keeps count of the spells on a player on paper, who settles any damage or saving roll alone.

/** Says what its damage ended. With `kept`, `id` is that of the effect by which a fighter here keeps it up. */
export function noteSpell(guest: Guest, spell: CastSpell, id: string, kept = false): string[] {
  const news = spell.missile || spell.impact.dice || spell.impact.hits ? wake(guest) : [];
  const effect = !guest.address && effectOf(newCharacter(guest.name), spell, id);
  if (!effect) return news;
  const { name, turns: rounds, shifts, traits: { veil, evasion, tightens, helpless, helplessAt, wakes } = {} } = effect;
  const { spells = [] } = guest;
  const earlier = spell.impact.perST ? undefined : spells.find((each) => each.name === name);
  const noted: GuestSpell = {
    id,
    name,
    rounds,
    DEX: shifts.DX,
    veil,
    evasion,
    tightens,
    helpless,
    helplessAt,
    wakes,
    kept: kept || undefined,
  };
  if (spell.impact.addsTime) noted.rounds += earlier?.rounds ?? 0;
  guest.spells = [...spells.filter((each) => each !== earlier), noted];
  return news;
}

/** Says which have ended. */
export function endNoted(guest: Guest, ends: (spell: GuestSpell) => unknown): string[] {
  const ended = guest.spells?.filter(ends) ?? [];
  if (ended.length > 0) guest.spells = guest.spells?.filter((each) => !ended.includes(each));
  return about(
    guest,
    ended.map(({ name }) => `${name} ends`),
  );
}

export const wake = (guest: Guest): string[] => endNoted(guest, ({ wakes }) => wakes);

export function countDown(guest: Guest): string[] {
  const notes = endNoted(guest, ({ rounds }) => rounds === 1);
  for (const spell of guest.spells ?? []) {
    if (spell.rounds) spell.rounds--;
    spell.DEX -= spell.tightens ?? 0;
  }
  return notes;
}
