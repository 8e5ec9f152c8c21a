import * as v from "valibot";
import { Count, Text } from "../../core/fields.ts";

/** What a character carries from one adventure to the next, beyond the sheet. */
export const ProgressSchema = v.partial(
  v.object({
    daysSinceBirthday: Count,
    /** Their age when they last applied to the guild. */
    appliedAt: Count,
    /** What the guild has asked of someone over its age limit. */
    guildFee: Count,
    /** The weapon skill that a sage may raise freely. */
    freeWeapon: Text,
    /** Spells being invented, with their successful months. */
    inventions: v.array(v.object({ id: Text, name: Text, months: Count })),
  }),
);

export const newProgress = (): v.InferOutput<typeof ProgressSchema> => ({});
