import { afterEach, expect, test, vi } from "vitest";
import { openWindow, wound } from "./support.ts";

const DAY = 86_400_000;
const TODAY = new Date(2026, 2, 1, 12).getTime();
const setDay = (days) => vi.spyOn(Date, "now").mockReturnValue(TODAY + days * DAY);

afterEach(() => vi.restoreAllMocks());

async function backedUpOnDay(day) {
  setDay(day);
  const window = await openWindow();
  const session = await window.create();
  wound(session);
  window.noteBackup([session.latest.peek()]);
  return { window, session, isDue: () => window.backupIsDue([session.latest.peek()]) };
}

test("a backup made with the date ahead has no age, even once that date has come", async () => {
  const { window } = await backedUpOnDay(60);
  for (const day of [0, 30, 60]) {
    setDay(day);
    expect([window.backupAge(), (await openWindow()).backupAge()]).toEqual(
      Array(2).fill("Last backup’s date is unknown"),
    );
  }
});

test.each([60, -60, -1])("after a backup on day %i, one is offered only once there has been play", async (day) => {
  const { session, isDue } = await backedUpOnDay(day);
  setDay(0);
  expect(isDue()).toBe(false);
  wound(session);
  expect(isDue()).toBe(true);
});

test("an offer declined with the date ahead comes back, and one declined today does not", async () => {
  const { window, session, isDue } = await backedUpOnDay(-5);
  setDay(60);
  wound(session);
  window.declineBackup();
  setDay(0);
  expect(isDue()).toBe(true);
  window.declineBackup();
  expect(isDue()).toBe(false);
});

test("play with the date ahead is not due again once it is backed up", async () => {
  const { window, session, isDue } = await backedUpOnDay(60);
  setDay(0);
  window.noteBackup([session.latest.peek()]);
  setDay(3);
  expect([isDue(), window.backupAge()]).toEqual([false, "Last backup 3 days ago"]);
});
