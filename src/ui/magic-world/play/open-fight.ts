import { notify } from "../../shell/notice.tsx";

type Dialogs = typeof import("../fight/dialogs.ts");

export const loadFightDialogs = (): Promise<Dialogs> => import("../fight/dialogs.ts");

/** A tap handler that opens one of the fight's dialogs. They are not a part of the first load. */
export const opening = (open: (dialogs: Dialogs) => unknown) => (): Promise<unknown> =>
  loadFightDialogs().then(open, () => notify("That could not be loaded. Reload the app, and try again."));
