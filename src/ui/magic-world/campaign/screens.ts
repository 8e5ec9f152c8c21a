export const createScreen = async (_path: string[]) => undefined;
export const GearPage = () => null;
export const ImprovePage = () => null;
