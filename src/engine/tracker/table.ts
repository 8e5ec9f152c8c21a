import * as v from "valibot";
import { Count, Flag, Text, Whole } from "../core/fields.ts";
import { COLOURS } from "../core/look.ts";

// What a referee's table stores in every game. One table is one campaign. A field marked SECRET is not for players.

/** A roster character in the party, or one of its creatures. Its sheet stays in its own record. */
const Seat = v.object({ id: Text, name: Text, recordId: Text, companionId: v.optional(Text) });

export const GuestLook = v.object({ colour: v.picklist(COLOURS), emblem: v.pipe(Text, v.regex(/^[a-z-]{1,40}$/)) });

/** An effect that makes its subject harder to hit: what it takes off for hiding, and for moving. */
export const Guise = v.object({ name: Text, veil: Count, evasion: Count });
export type Guise = v.InferOutput<typeof Guise>;

/** How a fighter stands to an attack from another phone. */
export const StanceSchema = v.partial(
  v.object({
    prone: Flag,
    helpless: Flag,
    invisible: Flag,
    defends: Flag,
    guises: v.array(Guise),
    /** What a spell must overcome. A foe's are never shown. */
    POW: Whole,
    ward: Whole,
  }),
);

export type Stance = v.InferOutput<typeof StanceSchema>;

/** A spell on a player on paper, as the table keeps count of it. */
const GuestSpell = v.object({
  id: Text,
  name: Text,
  /** 0 for one that lasts until it is ended. */
  rounds: Count,
  /** What it adds to their DEX just now, and what it takes off again each round. */
  DEX: Whole,
  tightens: v.optional(Count),
  veil: v.optional(Count),
  evasion: v.optional(Count),
  /** It takes their turn: always, or from this DEX down. */
  helpless: v.optional(Flag),
  helplessAt: v.optional(Count),
  /** A blow ends it. */
  wakes: v.optional(Flag),
  /** Somebody at the table keeps it up, by an effect with the same id. */
  kept: v.optional(Flag),
});
export type GuestSpell = v.InferOutput<typeof GuestSpell>;

/** One of the party who has no sheet on this phone, and so rolls for themselves. */
const Guest = v.object({
  id: Text,
  name: Text,
  DEX: Whole,
  /** A player who keeps a sheet of their own. Otherwise it is only a name and a DEX. */
  keepsSheet: v.optional(Flag),
  /** Out of the fight. */
  down: v.optional(Flag),
  /** As the player has told them. */
  health: v.optional(v.object({ now: Whole, max: Whole })),
  effects: v.optional(v.array(Text)),
  /** The figures of those effects that count against an attacker. */
  guises: v.optional(v.array(Guise)),
  spells: v.optional(v.array(GuestSpell)),
  /** The id of their record on a linked phone, which keeps these figures up to date. */
  address: v.optional(Text),
  reserve: v.optional(Text),
  look: v.optional(GuestLook),
  stance: v.optional(StanceSchema),
  /** With no link, their loot, XP and spells go by QR code. */
  byCode: v.optional(Flag),
});

/** The fields of a table's schema that the tracker needs. `foe` is the game's own schema, which has an `id`. */
export const tableEntries = <Foe extends v.GenericSchema>(foe: Foe) => ({
  name: v.optional(Text),
  party: v.array(Seat),
  guests: v.optional(v.array(Guest)),
  /** SECRET, but for their names and places in the order. */
  creatures: v.array(foe),
  /** The names, without numbers, of the like foes who share one row. */
  folded: v.optional(v.array(Text)),
  roundsPassed: Count,
  /** The ids of the turns that have been taken this round. */
  taken: v.array(Text),
  /** SECRET. Treasure not yet handed out. As a being, it is edited like anyone's belongings. */
  hoard: foe,
  /** SECRET. Foes made ready for a later fight. */
  encounters: v.optional(v.array(v.object({ id: Text, name: Text, creatures: v.array(foe) }))),
  /** SECRET. */
  notes: v.optional(Text),
});

export type Seat = v.InferOutput<typeof Seat>;
export type Guest = v.InferOutput<typeof Guest>;

/** All that the tracker knows of a character or a creature. */
export interface Named {
  name: string;
}

export type Foe<Being> = Being & { id: string };

export interface Encounter<Being> {
  id: string;
  name: string;
  creatures: Foe<Being>[];
}

export interface Table<Being> {
  name?: string;
  party: Seat[];
  guests?: Guest[];
  creatures: Foe<Being>[];
  folded?: string[];
  roundsPassed: number;
  taken: string[];
  hoard: Foe<Being>;
  encounters?: Encounter<Being>[];
  notes?: string;
}
