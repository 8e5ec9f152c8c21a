import "../store/errands.ts";
import * as v from "valibot";
import { type Outcome, Refusal } from "../engine/core/action.ts";
import { type Answer, answerTo, type Errand, outboxOf, recalledBy } from "../store/post.ts";
import type { Slip, StoredRecord } from "../store/record.ts";
import { type Judged, type Request, stepRequest } from "../store/transactions.ts";
import type { SentSlip } from "./messages.ts";

// Where slips meet a record. It has no clock, DOM or storage of its own.

/** One record, and the way to change it. */
export interface Ledger {
  kind: Judged["record"]["kind"];
  /** With this window's unsaved changes. */
  shown(): StoredRecord;
  /** Only what is stored is sent or answered, since the rest may yet be lost. */
  saved(): StoredRecord;
  submit(request: Request): void;
  /** The other open records that have a part in a step. */
  reach(slipId: string): string[];
}

export interface Sender {
  address: string;
  name: string;
  isReferee: boolean;
}

export interface Arrival<Body> {
  id: string;
  label: string;
  body: Body;
  from: Sender;
}

/** A judged step. Its first part is in the desk's own record. */
export interface Handling {
  parts: Judged[];
  send?: Slip[];
}

/** What a game does with slips. Either function may throw a `Refusal`. */
export interface Clerk<Body> {
  schema: v.GenericSchema<unknown, Body>;
  /** `"ask"` leaves the slip waiting for its owner's choice or dice. */
  judge(arrival: Arrival<Body>): Handling | "ask";
  /** Puts back the goods of a slip that this record sent. */
  takeBack(body: Body): Judged[];
}

const MOST_WAITING = 100;

export class Desk<Body> {
  private asking: Arrival<Body>[] = [];

  constructor(
    private readonly ledger: Ledger,
    private readonly clerk: Clerk<Body>,
  ) {}

  /** Slips that wait for their owner. They are not stored, since their senders repeat them until they are answered. */
  get waiting(): Arrival<Body>[] {
    this.asking = this.asking.filter(({ id }) => !this.hasHad(id));
    return this.asking;
  }

  /** Their senders still have them. */
  forgetWaiting(): void {
    this.asking = [];
  }

  get outbox(): readonly Slip[] {
    return outboxOf(this.ledger.saved());
  }

  answerTo(id: string): Answer | undefined {
    return answerTo(this.ledger.saved(), id);
  }

  hasHad(id: string): boolean {
    return !!answerTo(this.ledger.shown(), id);
  }

  /** Takes a slip, refuses it, or leaves it waiting. One that it has had before changes nothing. */
  receive(slip: SentSlip, from: Sender): void {
    if (this.hasHad(slip.id) || this.waiting.some(({ id }) => id === slip.id)) return;
    try {
      this.consider(slip, from);
    } catch (error) {
      this.refuse(slip, error instanceof Refusal ? error.message : "The other phone could not use it.");
      if (!(error instanceof Refusal)) throw error;
    }
  }

  /** Like `receive`, but it throws a `Refusal`, and notes nothing, if the slip cannot be taken. */
  consider({ id, label, body }: SentSlip, from: Sender): void {
    const { id: own, deletedAt } = this.ledger.shown();
    const recalled = recalledBy(id);
    if (recalled) {
      this.ledger.submit({ type: "recall", slip: recalled, label, records: [own, ...this.ledger.reach(recalled)] });
      return;
    }
    if (deletedAt) throw new Refusal("That sheet has been deleted.");
    const checked = v.safeParse(this.clerk.schema, body);
    if (!checked.success) throw new Refusal("It does not fit that sheet.");
    const arrival = { id, label, body: checked.output, from };
    const handling = this.clerk.judge(arrival);
    if (handling !== "ask") this.step(handling.parts, { take: id, send: handling.send, fixed: true });
    else if (this.waiting.length < MOST_WAITING) this.asking.push(arrival);
  }

  /** Takes a waiting slip as its owner chose. That step is the owner's own, to undo. */
  take(id: string, { parts, send }: Handling): void {
    if (this.hasHad(id)) throw new Refusal("That has already been dealt with, or taken back.");
    this.step(parts, { take: id, send });
  }

  refuse({ id, label }: Pick<SentSlip, "id" | "label">, reason: string): void {
    const outcome = { label: `${recalledBy(id) ? "Not undone" : "Refused"}: ${label}`, notes: [reason] };
    this.step([this.unchanged(outcome)], { take: id, refused: reason, fixed: true });
  }

  /** Acts on the answer to a slip in the outbox. Goods come back if they were refused, or their recall was not. */
  settle(id: string, { refused }: Answer): void {
    const slip = outboxOf(this.ledger.shown()).find((each) => each.id === id);
    if (!slip) return;
    const isRecall = !!recalledBy(id);
    const errand = { settle: id, refused, fixed: true };
    const { label } = slip;
    const notes = refused === undefined ? [] : [refused];
    if (slip.goods && isRecall === (refused === undefined)) {
      const outcome = { label, verdict: "Came back", notes };
      const parts = this.clerk.takeBack(v.parse(this.clerk.schema, slip.body));
      const told = ({ event, ...part }: Judged) => ({
        ...part,
        event: { ...event, outcome: { ...outcome, facts: event.outcome.facts } },
      });
      this.step(parts.map(told), errand);
    } else if (refused === undefined) {
      this.step([{ ...this.unchanged({ label }), quiet: true }], errand);
    } else {
      const verdict = isRecall ? `Not undone for ${slip.toName}` : `Did not reach ${slip.toName}`;
      this.step([this.unchanged({ label, verdict, tone: "bad", notes })], errand);
    }
  }

  private unchanged(outcome: Outcome): Judged {
    const { id, state } = this.ledger.shown();
    return { record: { id, kind: this.ledger.kind, state }, event: { outcome, changes: [] } };
  }

  private step(parts: Judged[], errand: Errand): void {
    this.ledger.submit(stepRequest(parts, errand));
  }
}
