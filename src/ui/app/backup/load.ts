/** Backs up everything. No first screen needs the code for it. */
export const backUp = async (): Promise<void> => (await import("./back-up.ts")).backUpEverything();
