import { plural, withMinus } from "../../../engine/core/words.ts";
import { type Fighter, type Scene, spellsOn } from "../../../engine/tracker/scene.ts";
import type { Guest, GuestSpell, Named } from "../../../engine/tracker/table.ts";
import type { Option } from "../../kit/ask.tsx";
import type { Glance, Referee } from "./referee.ts";

export const spellText = ({ name, rounds }: GuestSpell): string =>
  rounds ? `${name}, ${plural(rounds, "turn")}` : name;

function guestGlance(guest: Guest): Glance {
  const { keepsSheet, down, health, effects = [], reserve, look } = guest;
  const state = [...(down ? ["Down"] : []), ...spellsOn(guest).map(spellText), ...effects];
  return { look, health, reserve: reserve ?? (keepsSheet ? "own sheet" : "no sheet"), state, idle: false };
}

// A state shares whatever a step did not change, so a row is worked out again only when its fighter has changed.
const known = new WeakMap<object, Glance>();

export function glanceAt<Being extends Named>(
  screens: { glance(being: Being): Glance },
  { being, guest }: Fighter<Being>,
): Glance {
  const glance = known.get(guest ?? being) ?? (guest ? guestGlance(guest) : screens.glance(being));
  known.set(guest ?? being, glance);
  return glance;
}

export const healthOf = ({ health }: Glance): string | undefined => health && `${withMinus(health.now)}/${health.max}`;

/** Everyone else: foes before friends, and the fallen last. */
export function targetsFor<Being extends Named, Played extends Scene<Being>>(
  { rules, screens, state }: Referee<Being, Played>,
  fighter: Fighter<Being>,
): Option<string>[] {
  const place = ({ inParty, being }: Fighter<Being>) => +(inParty === fighter.inParty) + 2 * +rules.isOut(being);
  return rules
    .fightersOf(state)
    .filter(({ id }) => id !== fighter.id)
    .sort((a, b) => place(a) - place(b))
    .map((each) => {
      const glance = glanceAt(screens, each);
      return { value: each.id, name: each.being.name, about: glance.state.join(" · "), figure: healthOf(glance) };
    });
}
