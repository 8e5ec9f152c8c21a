import "./ui/shell/theme.css";
import "./ui/controls/controls.css";
import { render } from "preact";
import { refreshSessions } from "./store/sessions.ts";
import { App } from "./ui/shell/app.tsx";
import { watchInstall } from "./ui/shell/install.ts";
import { startRouter } from "./ui/shell/router.tsx";
import { startWorker } from "./ui/shell/updates.tsx";

watchInstall();
render(<App />, document.getElementById("app") as HTMLElement);

// The worker caches the whole app, which must not compete with the first screen.
void startRouter().then(startWorker);

// A window that was frozen in the background has missed the other windows' announcements.
document.addEventListener("visibilitychange", () => document.hidden || refreshSessions());
