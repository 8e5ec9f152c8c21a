import { withStore } from "./database.ts";

// Imported first, so that the database opens while the rest of the app starts. A failure shows at the first real read.
withStore((store) => store("readonly", () => undefined)).catch(() => undefined);
