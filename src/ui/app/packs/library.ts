import type { Kind } from "../../../engine/core/action.ts";
import { entriesIn } from "../../../engine/packs/offers.ts";
import type { Entry, Pack } from "../../../engine/packs/pack.ts";
import type { OpenRecord } from "../../../store/open-record.ts";
import { adopt, allOpen, opened } from "../../../store/opening.ts";
import { readRoster } from "../../../store/roster.ts";
import { onAnnounced } from "../../../store/windows.ts";

// The packs on this device. They are read once, and again when a record that is not open has changed.

let reading: Promise<void> | undefined;

/** It never rejects, since a sheet needs no pack. A read that failed is tried again at the next call. */
export function loadPacks(): Promise<void> {
  reading ??= readRoster((kind) => `${kind}`.endsWith("-pack")).then(
    ({ records }) => {
      for (const { kind, record } of records) if (kind.revision) adopt(kind, record);
    },
    () => {
      reading = undefined;
    },
  );
  return reading;
}

const PATIENCE_MS = 500;

/** For a screen that shows house content, so that nothing jumps in late. Slow storage does not hold it up for long. */
export const packsReady = (): Promise<unknown> =>
  Promise.race([loadPacks(), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);

/** For when storage has gained records that this window did not make. */
export function reloadPacks(): Promise<void> {
  reading = undefined;
  return loadPacks();
}

onAnnounced((ids) => reading && !ids.every(opened) && reloadPacks());

type PackKind<Each extends Entry> = Pick<Kind<Pack<Each>>, "id" | "schema">;

/** Latest first, with the deleted ones. A component that calls it follows them. */
export function allPacks<Each extends Entry>({ id }: PackKind<Each>): OpenRecord<Pack<Each>>[] {
  void loadPacks();
  const packs = allOpen.value.filter(({ kind }) => kind.id === id) as OpenRecord<Pack<Each>>[];
  return packs.sort((a, b) => b.latest.value.changedAt - a.latest.value.changedAt);
}

export const livePacks = <Each extends Entry>(kind: PackKind<Each>) =>
  allPacks(kind).filter(({ latest }) => !latest.value.deletedAt);

/** All of one game's house content on this device. */
export const houseEntries = <Each extends Entry>(kind: PackKind<Each>): Each[] =>
  entriesIn(livePacks(kind).map(({ state }) => state));
