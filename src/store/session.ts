import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { get, set, update } from "idb-keyval";
import { type GameEvent, type Kind, Refusal } from "../engine/action/action.ts";
import { randomId } from "../engine/dice/random.ts";
import { logKey, recordKey, withStore } from "./database.ts";
import { dropJournal, journalKey, writeJournal } from "./journal.ts";
import { applyOperations, type Keeping, LOG_PAGE_SIZE, type Operation, type Request } from "./operations.ts";
import { checkEnvelope, checkState, FORMAT, isDamage, type StoredRecord } from "./record.ts";
import { announce } from "./windows.ts";

export const RETRY_MS = 2000;
export const DOES_NOT_FIT = "The sheet cannot hold that value, so nothing was changed.";

function sameRevision(stored: unknown, known: StoredRecord): boolean {
  const { format, receipts } = Object(stored) as Partial<StoredRecord>;
  const [theirs, ours] = [receipts?.at?.(-1), known.receipts.at(-1)];
  return format === FORMAT && !!ours && theirs?.by === ours.by && theirs.turn === ours.turn;
}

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
  private readonly writer = randomId();
  private turns = 0;
  private saved: StoredRecord<State>;
  private stale = false;
  private journalled = false;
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
    const operation = this.stamped({ type: "event", keep, linked: link?.linked, ...event }, link?.id);
    const before = this.record.peek();
    const after = applyOperations(this.kind, before, [operation]);
    if (event.changes.length > 0 && after.state === before.state) throw new Refusal(DOES_NOT_FIT);
    this.enqueue([operation], after);
  }

  request(request: Request): void {
    this.enqueue([this.stamped(request)]);
  }

  /** Shows operations and starts to save them. They may be another writer's, left in its journal. */
  enqueue(operations: Operation[], after = applyOperations(this.kind, this.record.peek(), operations)): void {
    this.pending.push(...operations);
    this.record.value = after;
    if (this.journalled || globalThis.document?.hidden) this.journal();
    // In a task of its own, the save follows the frame that shows the change, and does not hold it up.
    setTimeout(() => this.sync());
  }

  /** Leaves what is unsaved where the next start will find it. Gives false if it could not. */
  journal(): boolean {
    const { saved, pending } = this;
    if (pending.length === 0) return true;
    this.journalled = true;
    return writeJournal(journalKey(this.writer), { saved, pending });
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

  /** Gives up what is unsaved, for a record that has been erased. */
  abandon(): void {
    this.pending.length = 0;
    this.saved = this.record.peek();
    this.closeJournal();
  }

  private closeJournal(): void {
    if (this.journalled) dropJournal(journalKey(this.writer));
    this.journalled = false;
  }

  private stamped(request: Request, id: string = randomId()): Operation {
    return { ...request, id, at: Date.now(), by: this.writer, turn: ++this.turns };
  }

  private async drain(): Promise<void> {
    clearTimeout(this.retry);
    try {
      while (this.pending.length > 0 || this.stale) {
        await (this.pending.length > 0 ? this.save() : this.reread()).catch(async (error) => {
          if (!isDamage(error)) throw error;
          await (await import("./recovery.ts")).mend(this.saved);
          this.stale = true;
        });
      }
    } catch (error) {
      if (this.pending.length > 0) this.saveFault.value = error instanceof Error ? error : new Error("Saving failed.");
      this.journal();
      this.stale = true;
      this.retry = setTimeout(() => this.sync(), RETRY_MS);
    }
    this.syncing = undefined;
  }

  private async save(): Promise<void> {
    // All three are fixed now, since a request that was given up on may run much later.
    const [batch, base, expected] = [this.pending.slice(), this.saved, this.record.peek()];
    const written = await withStore(async (store) => {
      let merged = expected;
      const merge = (stored: unknown) => {
        // If the browser has evicted the record, the copy on screen puts it back.
        const untouched = stored === undefined || sameRevision(stored, base);
        if (!untouched) merged = applyOperations(this.kind, this.check(stored), batch);
        return merged;
      };
      await update(recordKey(this.id), merge, store);
      return merged;
    });
    this.pending.splice(0, batch.length);
    if (written === expected) this.saved = written;
    else this.rebase(written);
    this.saveFault.value = undefined;
    if (this.pending.length === 0) this.closeJournal();
    announce(this.id);
    await this.archive();
  }

  private async reread(): Promise<void> {
    this.stale = false;
    const stored = await withStore((store) => get(recordKey(this.id), store));
    if (stored !== undefined) {
      const record = this.check(stored);
      if (!sameRevision(record, this.saved)) this.rebase(record);
    } else if (this.saved.receipts.length > 0 && !this.saved.deletedAt) {
      this.request({ type: "create" });
    }
  }

  /** The page is written before the record lets go of its entries, so a crash in between loses none. */
  private async archive(): Promise<void> {
    const { log, logPages: page } = this.saved;
    if (log.length < 2 * LOG_PAGE_SIZE) return;
    await withStore((store) => set(logKey(this.id, page), log.slice(0, LOG_PAGE_SIZE), store));
    this.request({ type: "archive", page });
  }

  private check(stored: unknown): StoredRecord<State> {
    return checkState(this.kind, checkEnvelope(stored, this.id));
  }

  private rebase(stored: StoredRecord<State>): void {
    this.saved = stored;
    this.record.value = applyOperations(this.kind, stored, this.pending);
  }
}
