export { CompanionsPage } from "./companions-page.tsx";
export { refereeScreen } from "./referee-screen.tsx";
