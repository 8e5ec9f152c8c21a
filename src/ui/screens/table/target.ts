import { computed, signal } from "@preact/signals";
import { applicable, withMinus } from "../../../engine/core/words.ts";
import type { Aim } from "../../../engine/dice/roll.ts";
import type { Named, Stance } from "../../../engine/tracker/table.ts";
import type { OpenRecord } from "../../../store/open-record.ts";
import { askChoice, type Option } from "../../kit/ask.tsx";
import { orderAt, type Present } from "./gathering.ts";
import { type Session, session, sessionOf } from "./session.ts";

// Whom a player's deeds are aimed at.

const targetId = signal<string>();

export const foesAt = (at: Session) => orderAt(at).filter(({ inParty, stage }) => !inParty && stage !== "out");

/** The foe that was picked, while it stands, or the only one. */
export function targetAt(at: Session): Present | undefined {
  const foes = foesAt(at);
  return foes.find(({ id }) => id === targetId.value) ?? (foes.length === 1 ? foes[0] : undefined);
}

/** As text, so that a view which leaves the stance alone does not redraw the sheet. */
const targetStance = computed(() => {
  const at = session.value;
  return at && !at.referee ? JSON.stringify(targetAt(at)?.stance) : undefined;
});

const faced = computed(() => {
  const [at, stance] = [session.value, targetStance.value];
  return at && stance ? at.game.facing(at.record.state as Named, JSON.parse(stance)) : undefined;
});

export const facing = <State>(record: OpenRecord<State>) => (sessionOf(record) && faced.value) as State | undefined;

export const stanceWords = ({ prone, helpless, invisible, defends, guises = [] }: Stance = {}): string[] =>
  applicable([
    prone && "On the ground",
    helpless && "Defenceless",
    invisible && "Invisible",
    defends && "Defends",
    ...guises.map(({ name }) => name),
  ]);

const optionOf = (place: Present): Option<Present> => ({
  value: place,
  name: place.name,
  about: applicable([place.stage === "out" && "Down", place.isAway && "Away", ...stanceWords(place.stance)]).join(
    " · ",
  ),
  figure: place.health && `${withMinus(place.health.now)}/${place.health.max}`,
});

export async function askTarget(at: Session): Promise<Present | undefined> {
  const foes = foesAt(at);
  const picked = foes.length > 0 ? await askChoice("At which foe?", foes.map(optionOf)) : undefined;
  if (picked) targetId.value = picked.id;
  return picked;
}

export function askWhom(at: Session, { at: sort }: Aim): Promise<Present | undefined> {
  if (sort === "foe") return askTarget(at);
  const others = orderAt(at).filter(({ isOwn, inParty, stage }) => !isOwn && (inParty || stage !== "out"));
  const options = others.sort((a, b) => +b.inParty - +a.inParty).map(optionOf);
  return askChoice<Present | undefined>("On whom?", [...options, { value: undefined, name: "Someone else" }]);
}
