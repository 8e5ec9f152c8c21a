/// <reference types="vite/types/importMeta.d.ts" />

// The precache fetches one file at a time, and fifty tiny ones would double the wait before the app works offline.
const PICTURES = import.meta.glob<string>("../public/art/*.svg", { eager: true, query: "?raw", import: "default" });

/** The picture at this path below the app's own, if it is one. */
export function pictureAt(path: string): Response | undefined {
  const picture = PICTURES[`../public/${path}`];
  return picture ? new Response(picture, { headers: { "Content-Type": "image/svg+xml" } }) : undefined;
}
