import { exportEverything, exportRecords } from "../../store/backup/export.ts";
import { nameIn } from "../../store/backup/file.ts";
import type { StoredRecord } from "../../store/record.ts";
import type { Unreadable } from "../../store/roster.ts";
import { onIos } from "../shell/install.ts";
import { notify } from "../shell/notice.tsx";
import { lastBackup } from "./last-backup.ts";

export type Way = "save" | "share";

/** The share sheet is how an iPhone saves to Files. */
const USUAL_WAY: Way = onIos ? "share" : "save";
const PARTIAL = "Storage cannot be read, so this backup has only what is open.";
const DOWNLOAD_MS = 60_000;

/** Web Share refuses `.json`, and takes `.txt`. */
function fileOf(text: string, subject: string): File {
  const day = new Date().toLocaleDateString("sv");
  const stem = `familiar ${subject.slice(0, 40)} ${day}`.toLowerCase().replace(/[^\p{L}\p{M}\p{N}]+/gu, "-");
  return new File([text], `${stem}.txt`, { type: "text/plain" });
}

export const canShareFiles = (): boolean => !!navigator.canShare?.({ files: [fileOf("", "")] });

/** Gives false if the player backed out. */
async function handOver(file: File, way: Way): Promise<boolean> {
  if (way === "share" && canShareFiles()) {
    try {
      await navigator.share({ files: [file] });
      return true;
    } catch (error) {
      // Sharing is also refused once the tap is a few seconds old, and then the file is saved instead.
      if ((error as Error).name === "AbortError") return false;
    }
  }
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  return true;
}

/** Gives whether a whole backup has left the app. */
async function backUp(exporting: ReturnType<typeof exportEverything>, subject: string, way: Way): Promise<boolean> {
  try {
    const { text, whole } = await exporting;
    const file = fileOf(text, whole ? subject : `${subject} partial`);
    if (!(await handOver(file, way))) return false;
    notify(whole ? `Backed up to ${file.name}` : PARTIAL);
    return whole;
  } catch (error) {
    notify(`No backup could be made. ${(error as Error).message}`);
    return false;
  }
}

export async function backUpEverything(way: Way = USUAL_WAY): Promise<void> {
  const startedAt = Date.now();
  if (await backUp(exportEverything(), "backup", way)) lastBackup.value = `${startedAt}`;
}

/** Safari lets only the tap itself write to the clipboard, so the clipboard is handed a promise of the text. */
export async function copyBackup(): Promise<void> {
  const exporting = exportEverything();
  try {
    const blob = exporting.then(({ text }) => new Blob([text], { type: "text/plain" }));
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    notify((await exporting).whole ? "Copied. Paste it into Import." : PARTIAL);
  } catch {
    notify("It could not be copied. Save a file instead.");
  }
}

export const backUpOne = (record: StoredRecord, way: Way) => backUp(exportRecords([record]), nameIn(record), way);

export const exportUnreadable = ({ stored }: Unreadable) => backUp(exportRecords([], [stored]), "damaged", USUAL_WAY);
