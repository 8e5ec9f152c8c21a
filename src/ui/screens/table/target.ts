import { computed, signal } from "@preact/signals";
import { applicable, withMinus } from "../../../engine/core/words.ts";
import type { Aim } from "../../../engine/dice/roll.ts";
import type { ParcelOf } from "../../../engine/linked/parcels.ts";
import type { Parcel } from "../../../engine/tracker/deliveries.ts";
import { whoAtWhom } from "../../../engine/tracker/scene.ts";
import type { Named, Stance } from "../../../engine/tracker/table.ts";
import type { OpenRecord } from "../../../store/open-record.ts";
import { askChoice, type Option } from "../../kit/ask.tsx";
import { askNumber } from "../../kit/ask-number.tsx";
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

const NOBODY = { value: undefined, name: "None of these" };

/** The likelier side comes first. */
function optionsFor(at: Session, sort: Aim["at"]): Option<Present>[] {
  const others = orderAt(at).filter(({ isOwn, inParty, stage }) => !isOwn && (inParty || stage !== "out"));
  const [friends, foes] = [others.filter(({ inParty }) => inParty), others.filter(({ inParty }) => !inParty)];
  return (sort === "foe" ? [...foes, ...friends] : [...friends, ...(sort === "friend" ? [] : foes)]).map(optionOf);
}

export async function askTarget(at: Session): Promise<Present | undefined> {
  const foes = foesAt(at);
  const picked = foes.length > 0 ? await askChoice("At which foe?", foes.map(optionOf)) : undefined;
  if (picked) targetId.value = picked.id;
  return picked;
}

export function askWhom(at: Session, { at: sort }: Aim): Promise<Present | undefined> {
  if (sort === "foe") return askTarget(at);
  return askChoice<Present | undefined>("On whom?", [
    ...optionsFor(at, sort),
    { value: undefined, name: "Someone else" },
  ]);
}

/** A different target for each of a deed's further parcels, until the player names nobody. */
export async function askOthers(at: Session, aim: Aim, first: Present): Promise<Present[]> {
  const named = [first];
  const parcels = (aim.others ?? []) as ParcelOf<"effect">[];
  for (const { name } of parcels) {
    const options = optionsFor(at, aim.at).filter(({ value }) => !named.some(({ id }) => id === value.id));
    const title = `${name}: target ${named.length + 1} of ${parcels.length + 1}`;
    const next = options.length > 0 && (await askChoice<Present | undefined>(title, [...options, NOBODY]));
    if (!next) break;
    named.push(next);
  }
  return named.slice(1);
}

/** Whom aid is for, and then what it is worth. */
export async function askAid(at: Session): Promise<{ target: Present; parcel: Parcel } | undefined> {
  const [{ aid, words }, options] = [at.game, optionsFor(at, "friend")];
  if (!aid || options.length === 0) return undefined;
  const target = await askChoice<Present | undefined>("On which friend?", [...options, NOBODY]);
  const about = `As the ${words.referee} rules`;
  const amount = target && (await askNumber(aid.question, { about, min: 1, confirm: `Heal ${whoAtWhom(target)}` }));
  return amount ? { target, parcel: aid.parcelOf(amount) } : undefined;
}
