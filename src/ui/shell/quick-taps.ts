const LONGEST_TAP_MS = 400;
const SCROLL_SETTLES_MS = 300;
const SLIP_PX = 8;

/**
 * Presses a button as the finger lifts. Left alone, Chromium first acts out a mouse (move, down, focus, up), with a
 * restyle and a hit test for each: a fifth of a tap's time on a cheap phone. Any touch in doubt is left to it.
 */
export function quickenTaps(): void {
  let down: PointerEvent | undefined;
  let scrolledAt = 0;

  const onTouchEnd = (event: TouchEvent) => {
    const [lifted] = event.changedTouches;
    const button = (event.target as Element).closest("button:enabled");
    if (!button || !lifted || !down?.isPrimary || event.touches.length > 0 || !event.cancelable) return;
    const { clientX, clientY } = lifted;
    const still = Math.hypot(clientX - down.x, clientY - down.y) < SLIP_PX;
    const brief = event.timeStamp - down.timeStamp < LONGEST_TAP_MS;
    // A touch may only be meant to stop a scroll, and a field being typed in must lose the focus first.
    const calm = down.timeStamp - scrolledAt > SCROLL_SETTLES_MS && !document.activeElement?.matches("input, textarea");
    if (!(still && brief && calm && button.contains(document.elementFromPoint(clientX, clientY)))) return;
    event.preventDefault();
    button.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX, clientY }));
  };
  addEventListener("pointerdown", (event) => (down = event), true);
  addEventListener("scroll", (event) => (scrolledAt = event.timeStamp), true);
  addEventListener("touchend", onTouchEnd);
}
