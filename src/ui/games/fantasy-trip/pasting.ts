export { kind } from "../../../engine/fantasy-trip/fantasy-trip.kind.ts";
export { pasting } from "../../../engine/fantasy-trip/reading/pasting.ts";
