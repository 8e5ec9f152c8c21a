import { computed, type ReadonlySignal } from "@preact/signals";
import type { GameEvent, Kind } from "../engine/core/action.ts";
import { changesGoods, premisesOf } from "./goods.ts";
import type { StoredRecord } from "./record.ts";
import { refresh, submit, sync, track } from "./saving.ts";
import type { StepPart } from "./steps.ts";

/** One record, open in this window. It shows each change at once, saved or not. */
export class OpenRecord<State> {
  readonly id: string;
  readonly kind: Kind<State>;
  /** The stored record, with any changes that are not yet saved. */
  readonly latest: ReadonlySignal<StoredRecord<State>>;
  private readonly current: ReadonlySignal<State>;

  constructor(kind: Kind<State>, record: StoredRecord<State>) {
    this.id = record.id;
    this.kind = kind;
    this.latest = track(kind, record);
    this.current = computed(() => this.latest.value.state);
  }

  /** Reading it in a component subscribes that component. */
  get state(): State {
    return this.current.value;
  }

  /** A step in this record alone. A quiet one is neither logged nor undoable. */
  commit(event: GameEvent, keep: "step" | "quiet" = "step"): void {
    commitStep([{ record: this, event, quiet: keep === "quiet" }]);
  }

  request({ type }: { type: "create" | "delete" | "restore" }): void {
    submit({ type, records: [this.id] });
  }

  sync = sync;

  refresh(): Promise<void> {
    return refresh([this.id]);
  }
}

export interface RecordEvent {
  record: OpenRecord<unknown>;
  event: GameEvent;
  quiet?: boolean;
}

/**
 * One step, stored in all of these records or in none. Undo in the first takes back the whole of it. In another it
 * takes back that record's part, along with any record that goods passed to or from.
 */
export function commitStep(events: readonly RecordEvent[]): void {
  const records = events.map(({ record }) => record.id);
  const trading = events.filter(({ record, event }) => changesGoods(record.kind, event.changes));
  const parts = events.map((each, place): [string, StepPart] => {
    const { record, event, quiet } = each;
    const reach = place === 0 ? events : trading.includes(each) ? trading : [];
    const linked = reach.filter((other) => other !== each).map((other) => other.record.id);
    const premises = trading.length > 0 ? premisesOf(record.kind, record.state, event.changes) : undefined;
    return [record.id, { ...event, quiet, linked, premises }];
  });
  submit({ type: "step", records, parts: Object.fromEntries(parts) });
}
