export { CompanionsPage } from "./companions-page.tsx";
export { giveFrom } from "./giving.ts";
export { refereeScreen } from "./referee-screen.tsx";
