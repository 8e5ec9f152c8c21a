/** Runs work that the next frame does not need, once that frame is out. */
export function afterFrame(work: () => unknown): void {
  requestAnimationFrame(() => setTimeout(work));
}
