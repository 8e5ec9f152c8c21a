import * as v from "valibot";
import type { Slip } from "../../store/record.ts";
import { Id, SentSlipSchema, Words } from "../messages.ts";
import { readNote, writeNote } from "../note.ts";

// One slip as a QR code or a link. It gets no answer, so its giver says that it was handed over.

const HandedSchema = v.object({
  /** The id of the kind of character that can take it. */
  game: Id,
  fromName: Words,
  slip: v.pipe(
    SentSlipSchema,
    v.check(({ id }) => !id.startsWith("~")),
  ),
});

export type Handed = v.InferOutput<typeof HandedSchema>;

export const writeHanded = (game: string, fromName: string, { id, to, label, body }: Slip): string =>
  writeNote("slip", { game, fromName, slip: { id, to, label, body } });

export const readHanded = (text: string): Promise<Handed> => readNote("slip", HandedSchema, text);
