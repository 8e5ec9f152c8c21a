import { nameIn } from "../../store/backup/file.ts";
import { erase } from "../../store/deleted.ts";
import type { Checked } from "../../store/kinds.ts";
import { isDamage } from "../../store/record.ts";
import type { Unreadable } from "../../store/roster.ts";
import { adopt } from "../../store/sessions.ts";
import { askFirst } from "../controls/ask.tsx";
import { Button } from "../controls/buttons.tsx";
import { openDialog } from "../controls/dialog.tsx";
import { notify } from "../shell/notice.tsx";
import { exportUnreadable } from "./back-up.ts";

interface Rescuable {
  id: string;
  stored: unknown;
  about: string;
  /** A newer release's record is sound, and not for this one to erase. */
  erasable: boolean;
  rescue(close: () => void): unknown;
}

/** Lists what is out of the roster, each with a way to save it and a way to be rid of it. */
function openRescue(title: string, verb: string, list: Rescuable[]): Promise<unknown> {
  return openDialog(title, (close) =>
    list.map(({ id, stored, about, erasable, rescue }) => {
      const name = nameIn(stored);
      const eraseForGood = async () => {
        if (!(await askFirst("Erase it for good?", [`${name} will be gone. This cannot be undone.`], "Erase for good")))
          return;
        await erase(id, stored).catch((error) => notify(`It could not be erased. ${error.message}`));
        close();
      };
      return (
        <div key={id} class="card stack">
          <strong>{name}</strong>
          <p class="hint">{about}</p>
          <div class="row">
            {erasable && (
              <Button class="danger" label={`Erase ${name}`} onClick={eraseForGood}>
                Erase
              </Button>
            )}
            <Button class="primary" label={`${verb} ${name}`} onClick={() => rescue(close)}>
              {verb}
            </Button>
          </div>
        </div>
      );
    }),
  );
}

export function openDeleted(deleted: Checked[]): Promise<unknown> {
  const list = deleted.map(({ kind, record }) => ({
    id: record.id,
    stored: record,
    about: kind.summary(record.state).about,
    erasable: true,
    rescue(close: () => void) {
      adopt(kind, record).request({ type: "restore" });
      close();
    },
  }));
  return openRescue("Deleted characters", "Restore", list);
}

export function openUnreadable(unreadable: Unreadable[]): Promise<unknown> {
  const list = unreadable.map((each) => ({
    ...each,
    about: each.fault.message,
    erasable: isDamage(each.fault),
    rescue: () => exportUnreadable(each),
  }));
  return openRescue("Set aside", "Export", list);
}
