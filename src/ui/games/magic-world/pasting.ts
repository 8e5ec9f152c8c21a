export { kind } from "../../../engine/magic-world/magic-world.kind.ts";
export { pasting } from "../../../engine/magic-world/reading/pasting.ts";
