/** Backups, imports and transfer, which no first screen needs. */
export const safety = () => import("./safety.ts");

export const backUp = async (): Promise<void> => (await safety()).backUpEverything();
