import { version } from "../../../../package.json";
import { refillCaches } from "../../app/caches.ts";
import { installed } from "../../app/install.ts";

/** A name, and what was found. */
export type Finding = [string, string];

const NEEDS_HTTPS = "No: needs an https:// address";
const missing = () => (isSecureContext ? "Not in this browser" : NEEDS_HTTPS);

async function offline(): Promise<string> {
  if (!navigator.serviceWorker) return missing();
  if (!(await navigator.serviceWorker.getRegistration())?.active) return "Not yet: stay online a moment";
  return (await refillCaches()) ? "Yes" : "No: open it once with a signal";
}

async function keptStorage(): Promise<string> {
  if (!navigator.storage?.persisted) return missing();
  return (await navigator.storage.persisted()) ? "Yes" : "Not promised: keep a backup";
}

async function wakeLock(): Promise<string> {
  if (!navigator.wakeLock) return missing();
  await (await navigator.wakeLock.request("screen")).release();
  return "Yes";
}

/** Neither question turns the camera on, or asks the player for it. */
async function camera(): Promise<string> {
  if (!navigator.mediaDevices) return missing();
  const devices = await navigator.mediaDevices.enumerateDevices();
  if (!devices.some(({ kind }) => kind === "videoinput")) return "None found";
  const permission = await navigator.permissions?.query({ name: "camera" }).catch(() => undefined);
  return permission?.state === "denied" ? "Blocked in the browser’s settings" : "Yes";
}

async function share(): Promise<string> {
  if (!navigator.share) return missing();
  const files = [new File([""], "backup.txt", { type: "text/plain" })];
  return navigator.canShare?.({ files }) ? "Links and files" : "Links only";
}

const CHECKS = {
  Installed: async () => (installed.value ? "Yes" : isSecureContext ? "No" : NEEDS_HTTPS),
  "Works offline": offline,
  "Storage is kept": keptStorage,
  "Screen stays on": wakeLock,
  Camera: camera,
  Sharing: share,
};

export const UNCHECKED = Object.keys(CHECKS).map((name): Finding => [name, "Checking…"]);

/** Each answers in its own time, so that a slow one holds up no other. */
export function checkDevice(found: (finding: Finding) => void): void {
  for (const [name, check] of Object.entries(CHECKS)) {
    void check()
      .catch((error: Error) => `Refused (${error.name})`)
      .then((answer) => found([name, answer]));
  }
}

/** The hash in the first script's name tells two builds of one version apart. */
function release(): string {
  const build = document
    .querySelector("script[src]")
    ?.getAttribute("src")
    ?.match(/index-(.+)\.js$/)?.[1];
  return build ? `${version} (${build})` : version;
}

export const particulars = (): Finding[] => [
  ["Release", release()],
  ["Address", location.origin + location.pathname],
  ["Window", `${innerWidth} × ${innerHeight}`],
];

export const reportText = (findings: Finding[]): string =>
  ["Familiar", ...findings.map((each) => each.join(": ")), `Browser: ${navigator.userAgent}`].join("\n");
