const DOUBLE_TAP_MS = 350;
const THUMB_PX = 30;

/** Drops the second half of a double tap when the first has put something else under the finger, such as Delete. */
export function ignoreStrayTaps(): void {
  let lifted: PointerEvent | undefined;
  let last: { x: number; y: number; at: number; control: Element | null } | undefined;

  const onClick = (event: MouseEvent) => {
    const { x, y, detail: count } = event;
    // A keyboard's or a screen reader's click has a count of 0.
    if (count === 0 || !lifted) return;
    const at = lifted.timeStamp;
    const doubled = last && (lifted.pointerType === "touch" || count > 1) && at - last.at < DOUBLE_TAP_MS;
    const near = last && Math.hypot(x - last.x, y - last.y) < THUMB_PX;
    if (doubled && near && last?.control?.contains(document.elementFromPoint(last.x, last.y)) === false) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = { x, y, at, control: (event.target as Element).closest("button, a, dialog") };
    }
  };
  addEventListener("pointerup", (event) => (lifted = event), true);
  addEventListener("click", onClick, true);
}
