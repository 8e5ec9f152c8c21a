import fc from "fast-check";
import { expect, test } from "vitest";
import { copyOf } from "../../../src/engine/action/action.ts";
import { applyOperations } from "../../../src/store/operations.ts";
import { checkEnvelope, newRecord } from "../../../src/store/record.ts";
import { anyFight, eventsOf, kind } from "./support.ts";

test("any run of actions, undone, gives back the starting character, and redone gives back the last", () => {
  fc.assert(
    fc.property(anyFight, (fight) => {
      let count = 0;
      let record = newRecord(kind, "sheet", copyOf(fight.start), 0);
      const apply = (request) => {
        record = applyOperations(kind, record, [{ ...request, id: `${count}`, at: 0, by: "test", turn: ++count }]);
      };
      const events = eventsOf(fight);
      for (const event of events) apply({ type: "event", keep: "step", ...event });
      expect(record.log).toHaveLength(events.length);
      expect(checkEnvelope(record)).toEqual(record);

      const last = record.state;
      while (record.undo.length) apply({ type: "undo", step: record.undo.at(-1).id });
      expect(record.state).toEqual(fight.start);
      while (record.redo.length) apply({ type: "redo", step: record.redo.at(-1).id });
      expect(record.state).toEqual(last);
    }),
    { numRuns: 150 },
  );
}, 60_000);
