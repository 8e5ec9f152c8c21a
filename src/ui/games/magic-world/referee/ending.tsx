import { isDefenceless } from "../../../../engine/magic-world/referee/idleness.ts";
import { endFight, endFightWith, worthCapturing } from "../../../../engine/magic-world/referee/muster.ts";
import { lootText } from "../../../../engine/magic-world/referee/treasure.ts";
import { openActing } from "../../../app/actions/acting.tsx";
import { Button } from "../../../kit/buttons.tsx";
import { Footer } from "../../../kit/dialog.tsx";
import { Toggle } from "../../../kit/fields.tsx";
import { createForm, toggled } from "../../../kit/form.ts";
import type { SceneActor } from "./scene-actor.ts";

/** Ends the fight, first asking who was captured if any foe still on its feet has something to take. */
export function finishFight(referee: SceneActor): Promise<unknown> {
  const foes = worthCapturing(referee.state.table);
  if (foes.length === 0) return referee.act(endFight);
  const form = createForm({ captives: foes.filter(isDefenceless).map(({ id }) => id) });
  return openActing(referee, "Who was captured?", (close) => {
    const { captives } = form.value;
    return (
      <>
        <p class="hint">What captives carry goes under Treasure. The rest get away with theirs.</p>
        {foes.map((being) => (
          <Toggle
            key={being.id}
            name={being.name}
            about={lootText(being)}
            value={captives.includes(being.id)}
            onChange={() => form.set({ captives: toggled(captives, being.id) })}
          />
        ))}
        <Footer>
          {foes.length > 1 && (
            <Button onClick={() => close(endFightWith(foes.map(({ id }) => id)))}>All of them</Button>
          )}
          <Button class="primary" onClick={() => close(endFightWith(captives))}>
            End with {captives.length || "none"} captured
          </Button>
        </Footer>
      </>
    );
  });
}
