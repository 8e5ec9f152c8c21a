import type { Session } from "../../store/session.ts";
import { CharacterFrame, type FrameProps } from "../shell/frame.tsx";
import { Link, pageOf } from "../shell/navigation.tsx";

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
export function SheetFrame<State>(props: { session: Session<State> } & Parts) {
  return <CharacterFrame back={["Back", pageOf(props.session.id, "sheet")]} tab="Sheet" {...props} />;
}
