import { valueAt } from "../core/changes.ts";
import { withMinus } from "../core/words.ts";
import type { Entry } from "./pack.ts";

// A description of an entry's fields. The editor, the reference and the preview of changes are all drawn from it.

export interface FieldOption {
  value: string | number;
  name: string;
}

/** As a function, it is given the entries of the pack, and the entry or line that holds the field. */
type Options<Holder> = readonly FieldOption[] | ((entries: readonly Entry[], holder: Holder) => readonly FieldOption[]);

// biome-ignore lint/suspicious/noExplicitAny: each field describes a holder of its own type, and they share one list
export type Field<Holder = any> = {
  /** A property, or a path to one: "dice.STR". */
  key: string;
  name: string;
  about?: string;
  /** It is shown only while this holds. */
  when?(holder: Holder): unknown;
} & (
  | { input: "text" | "dice"; optional?: true }
  | { input: "notes" | "flag" }
  | { input: "number"; min?: number; max?: number; unit?: string; fractions?: true; optional?: true }
  | { input: "one"; options: Options<Holder>; optional?: true }
  | { input: "some"; options: Options<Holder> }
  | {
      input: "list";
      /** What one of its lines is called. */
      one: string;
      fields: readonly Field[];
      blank: object;
      // biome-ignore lint/suspicious/noExplicitAny: as above
      text(line: any): string;
    }
);

export const shownFields = (fields: readonly Field[], holder: object): Field[] =>
  fields.filter(({ when }) => !when || when(holder));

export const valueIn = (holder: object, { key }: Field): unknown => valueAt(holder, key.split("."));

export function setValue(holder: object, { key }: Field, value: unknown): void {
  const path = key.split(".");
  const last = path.pop() as string;
  let inner = holder as Record<string, unknown>;
  for (const step of path) {
    inner[step] ??= {};
    inner = inner[step] as typeof inner;
  }
  if (value === undefined) delete inner[last];
  else inner[last] = value;
}

export const optionsIn = (options: Options<object>, entries: readonly Entry[], holder: object) =>
  typeof options === "function" ? options(entries, holder) : options;

export const NONE = "none";

export function valueText(field: Field, holder: object, entries: readonly Entry[]): string {
  const value = valueIn(holder, field);
  if (field.input === "flag") return value ? "yes" : "no";
  if (value === undefined) return NONE;
  switch (field.input) {
    case "number":
      return withMinus(`${value}${field.unit ?? ""}`);
    case "list":
      return (value as object[]).map(field.text).join("; ") || NONE;
    case "one":
    case "some": {
      const options = optionsIn(field.options, entries, holder);
      const nameOf = (each: unknown) => options.find((option) => option.value === each)?.name ?? `${each}`;
      return [value].flat().map(nameOf).join(", ") || NONE;
    }
    default:
      return `${value}` || NONE;
  }
}
