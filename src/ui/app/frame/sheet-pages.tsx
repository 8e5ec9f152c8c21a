import type { OpenRecord } from "../../../store/open-record.ts";
import { Link, pageOf } from "../navigation.tsx";
import { CharacterFrame, type FrameProps } from "./frame.tsx";

/** Sheet's links to a character's other pages: each page's name in the address, and its title. */
export function SheetLinks({ recordId, pages }: { recordId: string; pages: Record<string, string> }) {
  return (
    <div class="grid thirds">
      {Object.entries(pages).map(([page, title]) => (
        <Link key={page} class="button" to={pageOf(recordId, page)}>
          {title}
        </Link>
      ))}
    </div>
  );
}

type Parts = Pick<FrameProps, "subtitle" | "layout" | "top" | "bottom" | "children">;

/** The frame of a page that is reached from Sheet. */
export function SheetFrame<State>(props: { record: OpenRecord<State> } & Parts) {
  return <CharacterFrame back={["Back", pageOf(props.record.id, "sheet")]} tab="Sheet" {...props} />;
}
