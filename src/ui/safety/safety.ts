export { backUpEverything } from "./back-up.ts";
