import { useLayoutEffect, useRef } from "preact/hooks";
import {
  bar,
  needsTrier,
  playStep,
  remainderOf,
  STOPS,
  type Step,
  startAfresh,
  triersFor,
} from "../../../engine/magic-world/referee/vault.ts";
import { askChoice } from "../../controls/ask.tsx";
import { Button, Tile } from "../../controls/buttons.tsx";
import { Section } from "../../controls/section.tsx";
import { edit } from "../../editing.ts";
import { navigate } from "../../shell/navigation.tsx";
import { notify } from "../../shell/notice.tsx";
import type { Desk } from "./desk.ts";
import { PartyOffer } from "./party.tsx";
import { placeOf, RefereeFrame } from "./referee-frame.tsx";

/** Plays a step, and goes to the fight if it has started one. */
async function play(desk: Desk, step: Step): Promise<void> {
  const figure = needsTrier(desk.state, step) ? step.figure : undefined;
  const party = triersFor(desk.state, step);
  if (figure && party.length === 0) return notify("Nobody in the party can make this roll. Seat someone who can.");
  const options = figure && party.map(({ id, being }) => ({ value: id, name: being.name, figure: figure(being) }));
  const chosen = options && (await askChoice(step.pending?.(desk.state) ? "Who pays first?" : "Who tries?", options));
  if (options && !chosen) return;
  const before = desk.state.table.creatures.length;
  await desk.act(playStep(step, chosen));
  if (desk.state.table.creatures.length > before) navigate(placeOf());
}

export function VaultPage({ desk }: { desk: Desk }) {
  const { vault } = desk.state.table;
  const reached = STOPS.filter(({ steps }) => steps.some(({ name }) => vault?.includes(name))).at(-1);
  const here = useRef<HTMLDivElement>(null);
  // Back from a fight, the referee finds the page open where the party is.
  useLayoutEffect(() => here.current?.scrollIntoView(), []);
  const reveal = () => edit(desk, "Opened the Vault", ({ table }) => Object.assign(table, { vault: [] }));
  if (!vault) {
    return (
      <RefereeFrame desk={desk} tab="Vault" subtitle="For the referee’s eyes" bottom={null}>
        <Section title="The Vault of Sarkath Han">
          <p>This is the adventure from the book, with every creature, twist and treasure in it.</p>
          <p class="warning">Spoilers. If you may ever play it, turn back now.</p>
          <Button class="primary" onClick={reveal}>
            I am the referee: show it
          </Button>
        </Section>
      </RefereeFrame>
    );
  }
  return (
    <RefereeFrame desk={desk} tab="Vault" subtitle="The Vault of Sarkath Han">
      <PartyOffer desk={desk} />
      {STOPS.map(({ name, text, steps }) => (
        <div key={name} class="stop" ref={name === reached?.name ? here : undefined}>
          <Section title={name}>
            <p>{text}</p>
            {steps.map((step) => (
              <Tile
                key={step.name}
                name={<strong>{step.name}</strong>}
                about={remainderOf(desk.state, step) ?? step.about}
                value={bar(desk.state, step)?.toLowerCase()}
                disabled={!!bar(desk.state, step)}
                onClick={() => play(desk, step)}
              />
            ))}
          </Section>
        </div>
      ))}
      <Button onClick={() => desk.act(startAfresh)}>Hide it, and start afresh</Button>
    </RefereeFrame>
  );
}
