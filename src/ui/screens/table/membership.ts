import * as v from "valibot";
import { Count, Flag } from "../../../engine/core/fields.ts";
import { randomId } from "../../../engine/dice/random.ts";
import { preference, quietly } from "../../../store/preferences.ts";
import { InviteSchema } from "../../../table/invite.ts";
import { DoorSchema, Id } from "../../../table/messages.ts";
import type { Published } from "../../../table/station.ts";
import { membership } from "../../app/table/linked.ts";

// What a phone keeps of its table. None of it goes into a backup, which would carry the key and clone the phone.

const MembershipSchema = v.object({
  invite: InviteSchema,
  /** The character that is seated, or the referee's campaign. */
  record: Id,
  since: Count,
  /** The referee's alone. */
  door: v.optional(DoorSchema),
  /** Its table has closed, so the next start forgets it. */
  isOver: v.optional(Flag),
});

export type Membership = v.InferOutput<typeof MembershipSchema>;

const VIEWS = "familiar:table-views";

export function readMembership(): Membership | undefined {
  const text = membership.peek();
  return quietly(() => v.parse(MembershipSchema, JSON.parse(text)));
}

export function writeMembership(next: Membership | undefined): void {
  membership.value = next ? JSON.stringify(next) : "";
  if (!next) quietly(() => localStorage.removeItem(VIEWS));
}

const newPhoneId = randomId();

/** It is read afresh, since another window may have been the first to link. */
export function phoneId(): string {
  const phone = preference("phone");
  phone.value ||= newPhoneId;
  return phone.peek();
}

/** The others' last views, so that a phone which restarts with no link still knows who is at the table. */
export function readViews(key: string): Record<string, Published> | undefined {
  return quietly(() => JSON.parse(localStorage.getItem(VIEWS) ?? "")[key]);
}

export function writeViews(key: string, views: Record<string, Published>): void {
  quietly(() => localStorage.setItem(VIEWS, JSON.stringify({ [key]: views })));
}
