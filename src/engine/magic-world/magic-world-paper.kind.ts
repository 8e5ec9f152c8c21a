import * as v from "valibot";
import type { Kind } from "../core/action.ts";
import { Count, eachOf, fill, Text } from "../core/fields.ts";
import { CHARACTERISTICS, PEOPLES, PROFESSIONS } from "./sheet/vocabulary.ts";

/** What has been typed in so far of a character who is on paper. */
const PaperSchema = v.object({
  name: Text,
  people: v.picklist(PEOPLES),
  profession: v.picklist(PROFESSIONS),
  housePeople: v.optional(Text),
  houseProfession: v.optional(Text),
  scores: eachOf(CHARACTERISTICS, Count),
});

export type Paper = v.InferOutput<typeof PaperSchema>;

export const newPaper = (): Paper => ({
  name: "",
  people: "human",
  profession: "farm",
  scores: fill(CHARACTERISTICS, () => 10),
});

export const kind: Kind<Paper> = {
  id: "magic-world-paper",
  schema: PaperSchema,
  counters: [],
  goods: [],
  summary: () => ({ name: "Half-typed character", about: "Magic World" }),
};
