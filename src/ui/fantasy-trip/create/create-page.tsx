import { useMemo } from "preact/hooks";
import { clearDraft, creationFaults, pointsLeft, slotsLeft } from "../../../engine/fantasy-trip/campaign/creation.ts";
import { kind as characterKind } from "../../../engine/fantasy-trip/fantasy-trip.kind.ts";
import { kind } from "../../../engine/fantasy-trip/fantasy-trip-draft.kind.ts";
import type { Character } from "../../../engine/fantasy-trip/sheet/character.ts";
import { newCharacter } from "../../../engine/fantasy-trip/sheet/origins.ts";
import { plural } from "../../../engine/words.ts";
import type { Session } from "../../../store/session.ts";
import { openOnly } from "../../../store/sessions.ts";
import { actorOf } from "../../actor.ts";
import { Button } from "../../controls/buttons.tsx";
import { Choice, optionsOf } from "../../controls/fields.tsx";
import { Warnings } from "../../controls/warnings.tsx";
import { edit } from "../../editing.ts";
import { Frame } from "../../shell/frame.tsx";
import { navigate, ROSTER } from "../../shell/navigation.tsx";
import type { Props } from "../parts.tsx";
import { RulingFields } from "../sheet/rulings.tsx";
import { useEnrol } from "./enrol.ts";
import { GearStep, LearnStep, WhoStep } from "./steps.tsx";

function FinishStep({ actor }: Props) {
  const draft = actor.state;
  const [points, slots, faults] = [pointsLeft(draft), slotsLeft(draft), creationFaults(draft)];
  const unspent = [points > 0 && plural(points, "attribute point"), slots > 0 && plural(slots, "slot")].filter(Boolean);
  const startAgain = () => edit(actor, "Started again", clearDraft).then(() => goTo("Who"));
  return (
    <>
      <div class="stack">
        <p class="card">
          <b>{draft.name || "Nameless"}</b>, {characterKind.summary(draft).about}.{" "}
          {faults.length === 0 && "No rule is broken."}
        </p>
        <Warnings
          of={[...faults, unspent.length > 0 && `Left unspent, and lost on finishing: ${unspent.join(" and ")}.`]}
        />
      </div>
      <RulingFields actor={actor} />
      <Button class="danger" onClick={startAgain}>
        Start again
      </Button>
    </>
  );
}

const STEPS = { Who: WhoStep, Learn: LearnStep, Gear: GearStep, Finish: FinishStep };
type CreationStep = keyof typeof STEPS;
const ORDER = Object.keys(STEPS) as CreationStep[];

const goTo = (step: CreationStep) => navigate(`#/${characterKind.id}/create/${step}`, true);

function CreatePage({ session, step }: { session: Session<Character>; step: CreationStep }) {
  const actor = useMemo(() => actorOf(session), [session]);
  const draft = session.state;
  const [Fields, next] = [STEPS[step], ORDER[ORDER.indexOf(step) + 1]];
  const finish = useEnrol(actor, "play");
  return (
    <Frame
      title={draft.name || "New character"}
      subtitle={`${plural(pointsLeft(draft), "point")}, ${plural(slotsLeft(draft), "slot")} left`}
      back={["All characters", ROSTER]}
      session={session as Session<unknown>}
      layout="with-views"
      top={<Choice name="Step" value={step} options={optionsOf(ORDER)} onChange={goTo} />}
      bottom={
        <Button class="primary" onClick={next ? () => goTo(next) : finish}>
          {next ? `Next: ${next}` : creationFaults(draft).length ? "Play anyway, with the referee’s leave" : "Play"}
        </Button>
      }
    >
      <Fields actor={actor} />
    </Frame>
  );
}

export const createScreen = async ([step]: string[]) => (
  <CreatePage
    session={await openOnly(kind, () => newCharacter(""))}
    step={ORDER.find((each) => each === step) ?? "Who"}
  />
);
