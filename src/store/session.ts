import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { get, set, update } from "idb-keyval";
import { type GameEvent, type Kind, Refusal } from "../engine/action/action.ts";
import { randomId } from "../engine/dice/random.ts";
import { logKey, recordKey, withStore } from "./database.ts";
import { applyOperations, type Keeping, LOG_PAGE_SIZE, type Operation, type Request } from "./operations.ts";
import { checkEnvelope, checkState, FORMAT, type StoredRecord } from "./record.ts";
import { announce } from "./windows.ts";

const RETRY_MS = 2000;

/**
 * One open record. A change shows at once, and waits in `pending` until it has been applied to what is stored.
 * `record` is always `saved` with `pending` applied.
 */
export class Session<State> {
  readonly id: string;
  readonly kind: Kind<State>;
  readonly record: Signal<StoredRecord<State>>;
  /** Why the last save failed, until one succeeds. */
  readonly saveFault: Signal<Error | undefined> = signal();

  private readonly current: ReadonlySignal<State>;
  private readonly pending: Operation[] = [];
  private saved: StoredRecord<State>;
  private stale = false;
  private syncing?: Promise<void>;
  private retry?: ReturnType<typeof setTimeout>;

  constructor(kind: Kind<State>, record: StoredRecord<State>) {
    this.id = record.id;
    this.kind = kind;
    this.saved = record;
    this.record = signal(record);
    this.current = computed(() => this.record.value.state);
  }

  /** Reading it in a component subscribes that component. */
  get state(): State {
    return this.current.value;
  }

  /** Refuses an event that would leave the state outside its schema. */
  commit(event: GameEvent, keep: Keeping = "step", link?: { id: string; linked?: string[] }): void {
    const operation = stamped({ type: "event", keep, linked: link?.linked, ...event }, link?.id);
    const before = this.record.peek();
    const after = applyOperations(this.kind, before, [operation]);
    if (event.changes.length > 0 && after.state === before.state) {
      throw new Refusal("The sheet cannot hold that value, so nothing was changed.");
    }
    this.enqueue(operation, after);
  }

  request(request: Request): void {
    const operation = stamped(request);
    this.enqueue(operation, applyOperations(this.kind, this.record.peek(), [operation]));
  }

  /** Takes in what another window has saved. */
  refresh(): Promise<void> {
    this.stale = true;
    return this.sync();
  }

  /** Settles once everything so far is saved, or `saveFault` says why not. */
  sync(): Promise<void> {
    if (this.pending.length > 0 || this.stale) this.syncing ??= this.drain();
    return this.syncing ?? Promise.resolve();
  }

  private enqueue(operation: Operation, after: StoredRecord<State>): void {
    this.pending.push(operation);
    this.record.value = after;
    void this.sync();
  }

  private async drain(): Promise<void> {
    clearTimeout(this.retry);
    try {
      while (this.pending.length > 0 || this.stale) await (this.pending.length > 0 ? this.save() : this.reread());
      this.saveFault.value = undefined;
    } catch (error) {
      if (this.pending.length > 0) this.saveFault.value = error instanceof Error ? error : new Error(`${error}`);
      this.retry = setTimeout(() => this.sync(), RETRY_MS);
    }
    this.syncing = undefined;
  }

  private async save(): Promise<void> {
    const batch = this.pending.slice();
    const expected = this.record.peek();
    let written = expected;
    const merge = (stored: unknown) => {
      // If the browser has evicted the record, the copy on screen puts it back.
      const untouched = stored === undefined || this.isAsSaved(stored);
      written = untouched ? expected : applyOperations(this.kind, this.check(stored), batch);
      return written;
    };
    await withStore((store) => update(recordKey(this.id), merge, store));
    this.pending.splice(0, batch.length);
    if (written === expected) this.saved = written;
    else this.rebase(written);
    announce(this.id);
    await this.archive();
  }

  private async reread(): Promise<void> {
    this.stale = false;
    const stored = await withStore((store) => get(recordKey(this.id), store));
    if (stored !== undefined && !this.isAsSaved(stored)) this.rebase(this.check(stored));
  }

  /** The page is written before the record lets go of its entries, so a crash in between loses none. */
  private async archive(): Promise<void> {
    const { log, logPages: page } = this.saved;
    if (log.length < 2 * LOG_PAGE_SIZE) return;
    await withStore((store) => set(logKey(this.id, page), log.slice(0, LOG_PAGE_SIZE), store));
    this.request({ type: "archive", page });
  }

  private isAsSaved(stored: unknown): boolean {
    const { format, receipts } = Object(stored) as Partial<StoredRecord>;
    return format === FORMAT && Array.isArray(receipts) && receipts.at(-1) === this.saved.receipts.at(-1);
  }

  private check(stored: unknown): StoredRecord<State> {
    return checkState(this.kind, checkEnvelope(stored));
  }

  private rebase(stored: StoredRecord<State>): void {
    this.saved = stored;
    this.record.value = applyOperations(this.kind, stored, this.pending);
  }
}

const stamped = (request: Request, id: string = randomId()): Operation => ({ ...request, id, at: Date.now() });
