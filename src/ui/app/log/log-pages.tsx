import type { ComponentChildren } from "preact";
import type { OpenRecord } from "../../../store/open-record.ts";
import { Link } from "../navigation.tsx";
import { LogView } from "./log-view.tsx";

interface LogPlace {
  record: OpenRecord<unknown>;
  /** The Log tab's own address, and what follows it. */
  base: string;
  page?: string;
  /** Whose log it is. The dice pad keeps no journal, and a referee's recap is of everyone. */
  of: "character" | "pad" | "table";
}

const PAGES = { "": "History", journal: "Journal", recap: "Recap" };

async function bodyOf(page: string, { record, of }: LogPlace): Promise<ComponentChildren> {
  if (page === "journal") return (await import("../journal/journal-view.tsx")).journalView(record);
  if (page !== "recap") return <LogView record={record} />;
  const { RecapView } = await import("../recap/recap-view.tsx");
  return <RecapView record={record} everyone={of === "table"} />;
}

/** What the Log tab holds: the history, the journal or the recap, under links to each. */
export async function logPages(place: LogPlace): Promise<ComponentChildren> {
  const pages = Object.entries(PAGES).filter(([page]) => page !== "journal" || place.of !== "pad");
  const [shown = ""] = pages.find(([page]) => page === place.page) ?? [];
  return (
    <>
      <div class="log-pages">
        {pages.map(([page, name]) => (
          <Link key={page} to={page ? `${place.base}/${page}` : place.base} replace aria-current={page === shown}>
            {name}
          </Link>
        ))}
      </div>
      {await bodyOf(shown, place)}
    </>
  );
}
