import { copyOf } from "../../../engine/core/action.ts";
import { keysOf } from "../../../engine/core/fields.ts";
import { workingOf } from "../../../engine/fantasy-trip/content/lessons.ts";
import type { Lesson } from "../../../engine/fantasy-trip/content/schemas.ts";
import { CREATURES } from "../../../engine/fantasy-trip/content/spells.ts";
import { ATTRIBUTES, SHIFTS } from "../../../engine/fantasy-trip/content/vocabulary.ts";
import {
  type Creature,
  type Impact,
  type ImpactFlag,
  type ImpactNumber,
  MOST_FIGURE,
  type Working,
} from "../../../engine/fantasy-trip/content/working.ts";
import { figureLines, purposeOf } from "../../../engine/fantasy-trip/magic/spell-text.ts";
import type { Actor } from "../../app/actions/actor.ts";
import { edit, fieldsOf, partOf } from "../../app/actions/editing.ts";
import { askChoice } from "../../kit/ask.tsx";
import { askNumber } from "../../kit/ask-number.tsx";
import { Button } from "../../kit/buttons.tsx";
import { DoneFooter, openDialog } from "../../kit/dialog.tsx";
import { NumberField, PickField, TextField, Toggle } from "../../kit/fields.tsx";
import { Section } from "../../kit/section.tsx";
import { RemoveButton } from "./parts.tsx";

const NUMBERS: Record<ImpactNumber, string> = {
  ST: "ST change",
  DX: "DX change",
  IQ: "IQ change",
  MA: "MA change",
  stops: "Hits stopped",
  turns: "Turns",
  turnDice: "Dice of turns",
  dice: "Dice of damage",
  hits: "Fixed damage",
  pace: "MA, per cent",
  flies: "Flies at MA",
  veil: "DX to hit, for hiding",
  evasion: "DX to hit, for moving",
  meleePenalty: "DX off its attacks",
  rangedPenalty: "DX off its throws and shots",
  tightens: "More DX lost each turn",
  helplessAt: "Helpless at DX",
  shockDice: "Dice to others in the hex",
  keepsOff: "Hexes driven off",
  megahexes: "Within megahexes",
  immuneST: "Nothing from ST",
  largeST: "Large from ST",
  largeTurns: "Turns, if large",
  largeCost: "ST to cast, if large",
};

const FLAGS: Record<ImpactFlag, string> = {
  perST: "Changes are for each ST spent",
  addsTime: "A second casting adds time",
  saves: "3 dice against IQ resists",
  falls: "The subject falls",
  drops: "A thing held is dropped",
  breaks: "A thing held breaks",
  helpless: "The subject cannot act",
  wakes: "A hit ends it",
  escapable: "3 dice against DX frees",
  obeys: "The subject obeys",
  sees: "Sees what is hidden",
  dark: "Mage Sight lifts it",
  reverses: "Turns missiles back",
  warded: "Keeps spells off",
};

const REACHES = [
  { value: "friend", name: "The caster or a friend" },
  { value: "foe", name: "One foe" },
  { value: "area", name: "Others round about" },
  { value: "place", name: "A place, or nobody" },
] as const;

const limitsOf = (key: ImpactNumber) => ({
  min: SHIFTS.some((shift) => shift === key) ? -MOST_FIGURE : 0,
  max: MOST_FIGURE,
});

/** The figures that are set, each of which can be changed or taken off. */
export function FigureFields({ actor }: { actor: Actor<Impact> }) {
  const field = fieldsOf(actor);
  const drop = (key: keyof Impact, name: string) => edit(actor, `${name}: none`, (draft) => delete draft[key]);
  return (
    <>
      {keysOf(NUMBERS).map(
        (key) =>
          actor.state[key] !== undefined && (
            <div key={key} class="row">
              <NumberField {...field(key, NUMBERS[key])} {...limitsOf(key)} />
              <RemoveButton name={NUMBERS[key]} onClick={() => drop(key, NUMBERS[key])} />
            </div>
          ),
      )}
      {keysOf(FLAGS).map(
        (key) =>
          actor.state[key] !== undefined && <Toggle key={key} {...field(key, FLAGS[key])} value={!!actor.state[key]} />,
      )}
    </>
  );
}

async function askFigure(impact: Impact): Promise<[name: string, figure: Impact] | undefined> {
  const names = { ...NUMBERS, ...FLAGS };
  const unset = keysOf(names).filter((key) => impact[key] === undefined);
  const key = await askChoice(
    "Add a figure",
    unset.map((value) => ({ value, name: names[value] })),
  );
  if (!key) return undefined;
  const value = key in FLAGS || (await askNumber(names[key], limitsOf(key as ImpactNumber)));
  return value === undefined ? undefined : [names[key], { [key]: value }];
}

export function CreatureFields({ actor }: { actor: Actor<Creature> }) {
  const field = fieldsOf(actor);
  return (
    <>
      <div class="grid" style={{ "--column": "4em" }}>
        {ATTRIBUTES.map((name) => (
          <NumberField key={name} class="stacked" {...field(name, name)} min={1} max={MOST_FIGURE} />
        ))}
        <NumberField class="stacked" {...field("move", "MA")} max={MOST_FIGURE} />
      </div>
      <div class="grid">
        <NumberField {...field("dice", "Dice")} max={99} />
        <NumberField {...field("adds", "Plus or minus")} min={-99} max={99} />
        <NumberField {...field("hide", "Hide stops")} max={MOST_FIGURE} />
        <NumberField {...field("flies", "Flies at MA")} max={MOST_FIGURE} />
      </div>
      <TextField {...field("attack", "Attack")} />
      <TextField {...field("name", "Creature")} />
    </>
  );
}

/** A spell's working, which it takes for its own at the first edit. */
const workingActor = (spell: Actor<Lesson>): Actor<Working> => ({
  get state() {
    return workingOf(spell.state);
  },
  act: (action) =>
    spell.act((draft, roller) => {
      draft.working = copyOf(workingOf(draft));
      return action(draft.working, roller);
    }),
});

function ImpactFields({ actor, index }: { actor: Actor<Working>; index: number }) {
  const impact = actor.state.impacts[index];
  const add = async () => {
    const [name, figure] = (await askFigure(impact ?? {})) ?? [];
    if (!name) return;
    await edit(actor, `Added: ${name}`, ({ impacts }) => {
      impacts[index] = { ...impacts[index], ...figure };
    });
  };
  const fields = (
    <>
      {impact && <FigureFields actor={partOf(actor, ({ impacts }) => impacts[index])} />}
      <Button onClick={add}>Add a figure</Button>
    </>
  );
  return impact?.name ? <Section title={impact.name}>{fields}</Section> : fields;
}

export function openFigures(spell: Actor<Lesson>): Promise<unknown> {
  const actor = workingActor(spell);
  const summon = (on: boolean) =>
    edit(actor, `Summons: ${on ? "yes" : "no"}`, (working) =>
      Object.assign(working, on ? { summons: copyOf(CREATURES[0]), reach: "place" } : { summons: undefined }),
    );
  return openDialog(`Figures for ${spell.state.name}`, (close) => {
    const { summons, impacts } = actor.state;
    return (
      <>
        {summons ? (
          <CreatureFields actor={partOf(actor, (working) => working.summons)} />
        ) : (
          <>
            <PickField {...fieldsOf(actor)("reach", "It is for")} options={REACHES} />
            {Array.from({ length: impacts.length || 1 }, (_, index) => (
              <ImpactFields key={index} actor={actor} index={index} />
            ))}
          </>
        )}
        {impacts.length === 0 && <Toggle name="It summons a creature" value={!!summons} onChange={summon} />}
        <DoneFooter close={close} />
      </>
    );
  });
}

/** What a spell is for, its figures and the player's note. `only` keeps to one of its impacts. */
export function SpellAbout({ spell, only }: { spell: Lesson; only?: number }) {
  const [purpose, lines] = [purposeOf(spell), figureLines(spell, only)];
  if (!purpose && lines.length === 0 && !spell.note) return null;
  return (
    <p class="spell-about">
      {purpose}
      {lines.map((line) => (
        <b key={line}> {line}</b>
      ))}
      {spell.note && <i> {spell.note}</i>}
    </p>
  );
}
