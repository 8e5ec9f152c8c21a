import { signal } from "@preact/signals";
import { plural } from "../../engine/words.ts";
import type { Arrival, Decision } from "../../store/backup/import.ts";
import { isOnlyOne } from "../../store/record.ts";
import type { Option } from "../controls/ask.tsx";
import { Button } from "../controls/buttons.tsx";
import { Footer, openDialog } from "../controls/dialog.tsx";
import { Choice } from "../controls/fields.tsx";
import { Warnings } from "../controls/warnings.tsx";
import { gameOf } from "../games.ts";

const MOST_SHOWN = 30;
const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

const DECISIONS: Option<Decision | undefined>[] = [
  { value: "both", name: "Keep both" },
  { value: "replace", name: "Replace" },
  { value: "skip", name: "Skip" },
];

function standing({ record, here, same, decision }: Arrival): string {
  const theirs = record.deletedAt ? "Deleted in the backup. " : "";
  if (!here) return theirs + (decision === "skip" ? "Left out: a newer release has saved one here." : "New here.");
  const place = here.deletedAt ? "Among your deleted characters" : "Already here";
  if (same) return `${theirs}${place}, and the same.`;
  if (record.changedAt === here.changedAt) return `${theirs}${place}, but not the same.`;
  const age = record.changedAt > here.changedAt ? "newer" : "older";
  return `${theirs}${place}. This one is ${age}, from ${when.format(record.changedAt)}.`;
}

function ArrivalCard({ arrival, decide }: { arrival: Arrival; decide(decision?: Decision): void }) {
  const { kind, record, here, decision } = arrival;
  const { name, about } = kind.summary(record.state);
  const options = DECISIONS.slice(isOnlyOne(record) ? 1 : 0);
  return (
    <li class="card stack">
      <div>
        <strong>{name}</strong>
        <p class="hint">{[about, gameOf(kind.id)?.title].filter(Boolean).join(" · ")}</p>
        <p class="hint">{standing(arrival)}</p>
      </div>
      {here && <Choice name={name} value={decision} options={options} onChange={decide} />}
    </li>
  );
}

/** Shows what a backup holds, and hands the player's decisions to `accept`. It stays up while that works. */
export async function previewImport(
  plan: Arrival[],
  warnings: string[],
  savedAt: Date | undefined,
  accept: (arrivals: Arrival[]) => Promise<void>,
): Promise<void> {
  const importing = signal<Promise<void>>();
  const rank = ({ here, same }: Arrival) => (here ? (same ? 2 : 0) : 1);
  const arrivals = signal(plan.toSorted((a, b) => rank(a) - rank(b)));
  const limit = signal(MOST_SHOWN);
  const decide = (chosen: (arrival: Arrival) => unknown) => (decision?: Decision) => {
    arrivals.value = arrivals.value.map((each) => (decision && chosen(each) ? { ...each, decision } : each));
  };
  const isTwin = ({ here, record }: Arrival) => here && !isOnlyOne(record);
  const characters = plan.filter(({ kind }) => gameOf(kind.id)).length;
  const showMore = () => {
    limit.value += MOST_SHOWN;
  };

  await openDialog("What this holds", (close) => {
    const begin = () => {
      importing.value ??= accept(arrivals.value);
      importing.value.catch(() => close());
    };
    if (importing.value) return <p role="status">Importing…</p>;
    const twins = arrivals.value.filter(isTwin);
    const shared = twins.every(({ decision }) => decision === twins[0]?.decision) ? twins[0]?.decision : undefined;
    const nothing = arrivals.value.every(({ decision }) => decision === "skip");
    return (
      <>
        <p>
          {plural(characters, "character")}
          {plan.length > characters && ` and ${plural(plan.length - characters, "other record")}`}
          {savedAt && `, saved ${when.format(savedAt)}`}.
        </p>
        <Warnings of={[...new Set(warnings)]} />
        {twins.length > 1 && (
          <Choice
            name={`For all ${twins.length} that are already here`}
            captioned
            value={shared}
            options={DECISIONS}
            onChange={decide(isTwin)}
          />
        )}
        <ul class="stack">
          {arrivals.value.slice(0, limit.value).map((arrival) => (
            <ArrivalCard key={arrival.record.id} arrival={arrival} decide={decide((each) => each === arrival)} />
          ))}
        </ul>
        {plan.length > limit.value && <Button onClick={showMore}>Show more</Button>}
        <Footer>
          <Button onClick={close}>Cancel</Button>
          <Button class="primary" disabled={nothing} onClick={begin}>
            Import
          </Button>
        </Footer>
      </>
    );
  });
  await importing.value;
}
