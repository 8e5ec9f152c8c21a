export const refereeScreen = async (_path: string[]) => undefined;
export const CompanionsPage = () => null;
