import fc from "fast-check";
import { expect, test } from "vitest";
import { copyOf } from "../../../src/engine/core/action.ts";
import { checkEnvelope, newRecord } from "../../../src/store/record.ts";
import { withStep } from "../../../src/store/steps.ts";
import { reverse } from "../../../src/store/undo.ts";
import { anyFight, eventsOf, kind } from "../magic-world/support.ts";

test("any run of actions, undone, gives back the starting character, and redone gives back the last", () => {
  fc.assert(
    fc.property(anyFight, (fight) => {
      let count = 0;
      let record = newRecord(kind, "sheet", copyOf(fight.start), 0);
      const stamp = () => ({ id: `${count++}`, at: 0 });
      const reverseLatest = (direction) =>
        reverse([{ kind, record }], direction, record[direction].at(-1).id, stamp())[0];
      const events = eventsOf(fight);
      for (const event of events) record = withStep({ kind, record }, event, stamp());
      expect(record.log).toHaveLength(events.length);
      expect(checkEnvelope(record)).toEqual(record);

      const last = record.state;
      while (record.undo.length) record = reverseLatest("undo");
      expect(record.state).toEqual(fight.start);
      while (record.redo.length) record = reverseLatest("redo");
      expect(record.state).toEqual(last);
    }),
    { numRuns: 150 },
  );
}, 60_000);
