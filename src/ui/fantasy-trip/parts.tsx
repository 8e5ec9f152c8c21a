import { signal } from "@preact/signals";
import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { type Action, copyOf, removeById } from "../../engine/action/action.ts";
import { secureRoller } from "../../engine/dice/roll.ts";
import type { Character } from "../../engine/fantasy-trip/character.ts";
import type { Session } from "../../store/session.ts";
import type { Actor } from "../actor.ts";
import { Button } from "../controls/buttons.tsx";
import { type Close, Footer, openDialog } from "../controls/dialog.tsx";
import { TextField } from "../controls/fields.tsx";
import { edit, fieldsOf, partOf } from "../editing.ts";
import { CharacterFrame, type FrameProps } from "../shell/frame.tsx";
import { pageOf } from "../shell/navigation.tsx";

export type Player = Actor<Character>;
export type Props = { actor: Player };

/** An actor for something that is not stored yet, so that the sheet's own fields can fill it in. */
export function scratchActor<State>(initial: State): Actor<State> {
  const current = signal(initial);
  return {
    get state() {
      return current.value;
    },
    async act(action) {
      const draft = copyOf(current.value);
      const outcome = action(draft, secureRoller);
      current.value = draft;
      return outcome;
    },
  };
}

/** A dialog that closes with an action, which is then carried out. */
export async function openActing(
  actor: Player,
  title: string,
  content: (close: Close<Action<Character>>) => ComponentChildren,
): Promise<void> {
  const action = await openDialog(title, content);
  if (action) await actor.act(action);
}

type List = "abilities" | "weapons" | "armour" | "items" | "effects";
type Entry<Name extends List> = Character[Name][number];

export const entryOf = <Name extends List>(actor: Player, list: Name, id: string): Actor<Entry<Name>> =>
  partOf(
    actor,
    (character) => (character[list] as Entry<Name>[]).find((each) => each.id === id),
    (label, { name }) => `${name}: ${label}`,
  );

/** Edits one entry of a list: its own fields, then its name and a way to remove it. */
export function openEntry<Name extends List>(
  actor: Player,
  list: Name,
  id: string,
  fields: (entry: Actor<Entry<Name>>) => ComponentChildren,
): Promise<unknown> {
  const entry = entryOf(actor, list, id);
  return openDialog(entry.state.name, (close) => {
    const remove = () => {
      close();
      return edit(actor, `Removed ${entry.state.name}`, (character) => removeById(character[list], id));
    };
    return (
      <>
        {fields(entry)}
        <TextField {...fieldsOf(entry as Actor<Entry<List>>)("name", "Name")} />
        <Footer>
          <Button class="danger" onClick={remove}>
            Remove
          </Button>
          <Button class="primary" onClick={close}>
            Done
          </Button>
        </Footer>
      </>
    );
  });
}

/** The frame of a page that is reached from Sheet. */
export function SheetFrame(props: { session: Session<Character> } & Pick<FrameProps, "subtitle" | "top" | "children">) {
  return <CharacterFrame back={["Back", pageOf(props.session.id, "sheet")]} tab="Sheet" {...props} />;
}

export function RemoveButton({ name, onClick }: { name: string; onClick(): unknown }) {
  return (
    <Button class="square quiet" label={`Remove ${name}`} onClick={onClick}>
      <X aria-hidden="true" />
    </Button>
  );
}
