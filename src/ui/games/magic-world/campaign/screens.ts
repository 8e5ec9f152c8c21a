export { createScreen } from "./create-page.tsx";
export { GearPage } from "./gear-page.tsx";
export { ImprovePage } from "./improve-page.tsx";
