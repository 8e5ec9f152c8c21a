/** Imports, transfer and rescue, which no first screen needs. */
export const backupDialogs = () => import("./dialogs.ts");
