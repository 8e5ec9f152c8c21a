const channel = new BroadcastChannel("familiar");

/** Tells the app's other windows that these records have changed. */
export const announce = (recordIds: string[]): void => channel.postMessage(recordIds);

export function onAnnounced(listener: (recordIds: string[]) => void): () => void {
  const handle = ({ data }: MessageEvent<string[]>) => listener(data);
  channel.addEventListener("message", handle);
  return () => channel.removeEventListener("message", handle);
}
