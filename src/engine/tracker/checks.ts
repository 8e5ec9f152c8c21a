import { type Action, copyOf, type Outcome, Refusal } from "../core/action.ts";
import { factsOf } from "../core/facts.ts";
import { applicable } from "../core/words.ts";
import { rollerFor } from "../dice/roll.ts";
import type { Rules } from "./rules.ts";
import { deliver, type Scene, whoAtWhom } from "./scene.ts";
import type { Named } from "./table.ts";

/** SECRET: such a step is in the table's log alone. */
export const isSecret = ({ facts }: Outcome): boolean => factsOf("secret", facts).length > 0;

/** A roll that leaves no trace on any sheet: not a line in its log, nor a tick for experience. */
export const inSecret =
  <Played extends Scene<unknown>>(action: Action<Played>): Action<Played> =>
  (scene, roller) => {
    const { label, facts = [], ...rest } = action(copyOf(scene), roller);
    return { ...rest, label: `In secret: ${label}`, facts: [...facts, { type: "secret" }] };
  };

export const rollForOne =
  <Being extends Named, Played extends Scene<Being>>(
    rules: Rules<Being, Played>,
    id: string,
    name: string,
  ): Action<Played> =>
  (scene, roller) => {
    const { being } = rules.fighterOf(scene, id);
    const tried = rules.tryCheck(being, name, rollerFor(roller, id));
    if (!tried) throw new Refusal(`${being.name} cannot roll ${name}.`);
    return { ...tried.outcome, label: `${being.name}: ${tried.outcome.label}` };
  };

/** Everyone in the party who is on their feet rolls the same thing. Guests roll their own. */
export const rollForParty =
  <Being extends Named, Played extends Scene<Being>>(rules: Rules<Being, Played>, name: string): Action<Played> =>
  (scene, roller) => {
    const passed: Being[] = [];
    let rolled = 0;
    const notes = rules.adventurersOf(scene).map(({ id, being, guest }) => {
      const who = whoAtWhom(being);
      if (rules.isOut(being)) return `${who} is down`;
      if (guest) {
        deliver(scene, guest, { type: "check", name });
        return undefined;
      }
      const theirs = rollerFor(roller, id);
      // With real dice, each request must say whose it is.
      const tried = rules.tryCheck(being, name, {
        ...theirs,
        roll: (dice, what) => theirs.roll(dice, `${who}: ${what}`),
      });
      if (!tried) return `${who} cannot try`;
      rolled++;
      if (tried.passed) passed.push(being);
      return `${who}: ${tried.note}`;
    });
    const asked = rules.adventurersOf(scene).flatMap(({ guest }) => (guest && !guest.down ? guest.name : []));
    const names = passed.map((being) => whoAtWhom(being)).join(", ");
    return {
      label: `${name} for the party`,
      verdict: rolled ? `${passed.length || "None"} of ${rolled} made it` : "They roll their own",
      tone: passed.length ? "good" : rolled ? "bad" : "plain",
      notes: applicable([names, asked.length && `Still to roll: ${asked.join(", ")}`, ...notes]),
    };
  };
