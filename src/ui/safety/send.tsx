import "./safety.css";
import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { encode } from "uqr";
import { splitIntoCodes } from "../../store/backup/codes.ts";
import { nameIn } from "../../store/backup/file.ts";
import { linkTo, pack } from "../../store/backup/link.ts";
import type { StoredRecord } from "../../store/record.ts";
import { Button } from "../controls/buttons.tsx";
import { Footer, openDialog } from "../controls/dialog.tsx";
import { notify } from "../shell/notice.tsx";
import { useWakeLock } from "../shell/wake-lock.ts";

/** Long enough for a slow phone to read one, and far from the rate at which flashing does harm. */
const TURN_MS = 700;

function drawn(text: string) {
  const { size, data } = encode(text, { border: 4 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return { size, path: squares.join("") };
}

function Codes({ codes }: { codes: string[] }) {
  useWakeLock();
  const turn = useSignal(0);
  const paused = useSignal(false);
  const next = () => turn.value++;
  useEffect(() => {
    const timer = paused.value ? undefined : setInterval(next, TURN_MS);
    return () => clearInterval(timer);
  }, [paused.value]);

  const place = turn.value % codes.length;
  const { size, path } = useMemo(() => drawn(codes[place] ?? ""), [place]);
  const pause = () => {
    paused.value = !paused.value;
  };
  return (
    <>
      <svg class="qr" role="img" aria-label={`QR code ${place + 1} of ${codes.length}`} viewBox={`0 0 ${size} ${size}`}>
        <path d={path} />
      </svg>
      <p class="hint">
        On the other phone, open Familiar, tap Import, then Scan. Hold still while the codes take turns.
      </p>
      {codes.length > 1 && (
        <div class="row">
          <Button pressed={paused.value} onClick={pause}>
            Pause
          </Button>
          <Button onClick={next}>
            Next ({place + 1} of {codes.length})
          </Button>
        </div>
      )}
    </>
  );
}

export async function sendByCode(record: StoredRecord): Promise<void> {
  const codes = splitIntoCodes(await pack(record));
  await openDialog(nameIn(record), () => <Codes codes={codes} />);
}

export async function sendByLink(record: StoredRecord): Promise<void> {
  const [title, url] = [nameIn(record), linkTo(await pack(record), location.href)];
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(url);
      notify("The link is copied.");
    } catch {
      notify("Select the link, and copy it by hand.");
    }
  };
  // Backing out of the share sheet rejects too, and the link is still here to copy.
  const share = () => navigator.share({ title, url }).catch(() => {});
  await openDialog(title, () => (
    <>
      <p>Whoever has this link can open a copy of the sheet, notes included. Nothing is uploaded.</p>
      <input class="input" aria-label="Link" readOnly value={url} onFocus={(event) => event.currentTarget.select()} />
      <Footer>
        {"share" in navigator && <Button onClick={share}>Share</Button>}
        <Button class="primary" onClick={copy}>
          Copy the link
        </Button>
      </Footer>
    </>
  ));
}
