import {
  type BaseFigureName,
  figuresOf,
  LOAD_LIMITS,
  leastFor,
  USUAL,
} from "../../../../engine/fantasy-trip/content/base-game.ts";
import { MOST } from "../../../../engine/fantasy-trip/content/schemas.ts";
import { setBaseFigure } from "../../../../engine/fantasy-trip/sheet/rulings.ts";
import { edit } from "../../../app/actions/editing.ts";
import { Tile } from "../../../kit/buttons.tsx";
import { DoneFooter, openDialog } from "../../../kit/dialog.tsx";
import { NumberField } from "../../../kit/fields.tsx";
import { Section } from "../../../kit/section.tsx";
import type { Player, Props } from "../parts.tsx";

/** Rows of fields, under their headings. */
type Group = Record<string, Partial<Record<BaseFigureName, string>>>;

const POUNDS = "Pounds over";

const GROUPS: Record<string, Group> = {
  "Reeling and weakness": {
    "Hits in a turn": { reels1: "To reel", falls1: "To fall", reelingDX: "DX lost reeling" },
    "Big creatures": { fromST2: "From ST", reels2: "To reel", falls2: "To fall" },
    "Huge creatures": { fromST3: "From ST", reels3: "To reel", falls3: "To fall" },
    "Low ST": { weakAt: "At or below", weakDX: "DX lost" },
  },
  Load: {
    "Light load": { load1: POUNDS, loadMA1: "MA", loadDX1: "DX lost" },
    "Medium load": { load2: POUNDS, loadMA2: "MA", loadDX2: "DX lost" },
    "Heavy load": { load3: POUNDS, loadMA3: "MA", loadDX3: "DX lost" },
    "Tiring load": { tiringLoad: POUNDS, marchMinutes: "Minutes for 1 fatigue" },
    "Too much to carry": { greatestLoad: POUNDS },
  },
  Rest: { "To recover 1 fatigue": { fatigueMinutes: "Minutes" }, "To heal 1 wound": { woundHours: "Hours" } },
  "Special rolls": {
    "On three dice, up to": { tripleTo: "Triple", doubleTo: "Double", succeedsTo: "Sure success" },
    "On three dice, from": { failsFrom: "Sure failure", fumbleFrom: "Drop", disasterFrom: "Break" },
    "A failed spell": { failedSpellST: "ST lost" },
  },
};

const namesIn = (fields: Group[string]) => Object.keys(fields) as BaseFigureName[];

const openGroup = (actor: Player, title: string, group: Group) =>
  openDialog(title, (close) => {
    const figures = figuresOf(actor.state);
    const set = (name: BaseFigureName, label: string, value: number) =>
      edit(actor, `${label}: ${value}`, (character) => setBaseFigure(character, name, value));
    return (
      <>
        {Object.entries(group).map(([heading, fields]) => (
          <Section key={heading} title={heading}>
            <div class="row">
              {namesIn(fields).map((name) => (
                <NumberField
                  key={name}
                  class={namesIn(fields).length > 1 ? "stacked" : ""}
                  name={`${fields[name]}`}
                  about={figures[name] === USUAL[name] ? undefined : `usually ${USUAL[name]}`}
                  unit={LOAD_LIMITS.includes(name) ? " × ST" : ""}
                  value={figures[name]}
                  min={leastFor(name)}
                  max={MOST}
                  onChange={(to) => set(name, `${heading}: ${fields[name]}`, to)}
                />
              ))}
            </div>
          </Section>
        ))}
        <DoneFooter close={close} />
      </>
    );
  });

export function BaseGameFigures({ actor }: Props) {
  return (
    <Section title="Base-game figures">
      {Object.entries(GROUPS).map(([title, group]) => {
        const changed = Object.values(group)
          .flatMap(namesIn)
          .filter((name) => name in actor.state.rulings).length;
        return (
          <Tile
            key={title}
            name={title}
            about={changed ? `${changed} changed` : "As usual"}
            onClick={() => openGroup(actor, title, group)}
          />
        );
      })}
    </Section>
  );
}
