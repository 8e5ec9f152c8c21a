export { pack, unpack } from "../../../store/backup/link.ts";
export { planImport } from "../../../store/backup/plan.ts";
export { openBackupOptions } from "./backup-options.tsx";
export { openImport, receiveLink, review } from "./import-dialog.tsx";
export { install } from "./install-steps.tsx";
export { openDeleted, openUnreadable } from "./rescue.tsx";
