import * as v from "valibot";

/** What a character carries from one adventure to the next, beyond the sheet. */
export const ProgressSchema = v.object({});

export const newProgress = (): v.InferOutput<typeof ProgressSchema> => ({});
