/**
 * Something for a player's own sheet to settle. Each `detail` is plain data in its game's terms.
 * `by` is the referee's fighter on whom whatever the sheet sends back should land.
 */
export type Parcel =
  /** It has hit. The parry or dodge and the armour are the player's. */
  | { type: "blow"; amount: number; from?: string; by?: string; knockdown?: boolean; detail: object }
  | { type: "healing"; amount: number }
  | { type: "effect"; name: string; by?: string; detail: object }
  | { type: "loot"; things: object[]; coins: Record<string, number> }
  | { type: "xp"; amount: number }
  /** Counted from 1. With `sets`, it only says where the count stands, and no time passes. */
  | { type: "round"; round: number; sets?: boolean }
  | { type: "time"; seconds: number; resting: boolean }
  | { type: "check"; name: string }
  /** Something has changed for everyone, such as the light. */
  | { type: "scene"; name: string; detail: object }
  | { type: "fight-over" };

/** Tells the subject of a kept spell that its caster has let it go. */
export const endOf = ({ id, name }: { id: string; name: string }): Parcel => ({
  type: "effect",
  name: `The end of ${name}`,
  detail: { ends: id },
});

/** `to` is a guest's id. */
export type Delivery = Parcel & { to: string };
