/** One line of a number's working: ["Enhance STR", "+3"]. */
export type Part = [source: string, amount: string];

/** A derived number with its working, which the player can open. */
export interface Figure {
  value: number;
  parts: Part[];
}

export type Term = [source: string, amount: number];

export const signed = (amount: number): string => (amount < 0 ? `−${-amount}` : `+${amount}`);

/** A base and its adjustments. Adjustments of zero are left out of the working. */
export function sumOf([source, base]: Term, ...adjustments: Term[]): Figure {
  const figure: Figure = { value: base, parts: [[source, `${base}`]] };
  for (const [name, amount] of adjustments) {
    if (!amount) continue;
    figure.value += amount;
    figure.parts.push([name, signed(amount)]);
  }
  return figure;
}

export function atLeast(floor: number, figure: Figure): Figure {
  return figure.value >= floor ? figure : { value: floor, parts: [...figure.parts, ["Never below", `${floor}`]] };
}

export const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value));

export const totalOf = (amounts: readonly number[]): number => amounts.reduce((sum, amount) => sum + amount, 0);

/** A whole number in parts as even as they go, the larger first. */
export const shares = (total: number, among: number): number[] =>
  Array.from({ length: among }, (_, i) => Math.floor(total / among) + (i < total % among ? 1 : 0));
