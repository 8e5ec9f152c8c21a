const channel = new BroadcastChannel("familiar");

/** Tells the app's other windows that a record has changed. */
export const announce = (recordId: string): void => channel.postMessage(recordId);

export function onAnnounced(listener: (recordId: string) => void): () => void {
  const handle = ({ data }: MessageEvent<string>) => listener(data);
  channel.addEventListener("message", handle);
  return () => channel.removeEventListener("message", handle);
}
