export { openBackupOptions } from "./backup-options.tsx";
export { openImport, receiveLink } from "./import-dialog.tsx";
export { install } from "./install-steps.tsx";
export { openDeleted, openUnreadable } from "./rescue.tsx";
