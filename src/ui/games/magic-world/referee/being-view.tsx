import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { isGhost } from "../../../../engine/magic-world/referee/ghosts.ts";
import type { Being } from "../../../../engine/magic-world/sheet/character.ts";
import { armourPoints, moveRate, score } from "../../../../engine/magic-world/sheet/derived.ts";
import type { Actor } from "../../../app/actions/actor.ts";
import { fieldsOf } from "../../../app/actions/editing.ts";
import { Button } from "../../../kit/buttons.tsx";
import { TextField } from "../../../kit/fields.tsx";
import { Vitals } from "../play/vitals.tsx";
import { Actions, RollList } from "../play/whole-list.tsx";
import { BeingSheet } from "../sheet/being-sheet.tsx";

export const figuresText = (being: Being): string =>
  `${isGhost(being) ? "Acts first" : `DEX ${score(being, "DEX")} · armour ${armourPoints(being).value}`} · move ${moveRate(being).value} m`;

/** A creature's special rules, or a demon's features. */
export function CreatureNotes({ being: { creature, notes } }: { being: Being }) {
  return creature && notes ? <p class="hint">{notes}</p> : null;
}

/** A frame's parts for one being: its rolls, or its sheet. `extras` follow either. */
export function useBeingView(actor: Actor<Being>, extras: ComponentChildren) {
  const editing = useSignal(false);
  const being = actor.state;
  return {
    subtitle: figuresText(being),
    top: (
      <>
        <Vitals actor={actor} />
        <Actions actor={actor}>
          <Button pressed={editing.value} onClick={() => (editing.value = !editing.value)}>
            Edit
          </Button>
        </Actions>
      </>
    ),
    children: (
      <>
        {editing.value ? (
          <>
            <TextField {...fieldsOf(actor)("name", "Name")} />
            <BeingSheet actor={actor} />
          </>
        ) : (
          <>
            <CreatureNotes being={being} />
            <RollList actor={actor} />
          </>
        )}
        <div class="grid">{extras}</div>
      </>
    ),
  };
}
