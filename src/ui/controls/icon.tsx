import {
  BookOpen,
  ChevronLeft,
  Dices,
  Ellipsis,
  Hand,
  Minus,
  Plus,
  Redo2,
  ScrollText,
  Swords,
  Undo2,
  Users,
} from "lucide-preact";

const ICONS = {
  back: ChevronLeft,
  book: BookOpen,
  dice: Dices,
  hand: Hand,
  minus: Minus,
  more: Ellipsis,
  people: Users,
  plus: Plus,
  redo: Redo2,
  scroll: ScrollText,
  swords: Swords,
  undo: Undo2,
};

export type IconName = keyof typeof ICONS;

/** The icons of the frame and the play screen. Other screens import theirs from lucide-preact. */
export function Icon({ name }: { name: IconName }) {
  const Shape = ICONS[name];
  return <Shape size={22} aria-hidden="true" />;
}
