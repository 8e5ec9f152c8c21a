/** A character as words and figures, for paper or for pasting into a chat. */
export interface StatBlock {
  title: string;
  subtitle: string;
  sections: { title: string; facts: [name: string, value: string][] }[];
  notes: string;
}

export function statBlockText({ title, subtitle, sections, notes }: StatBlock): string {
  const lines = sections
    .filter(({ facts }) => facts.length > 0)
    .map((section) => `${section.title}: ${section.facts.map((fact) => fact.join(" ").trim()).join("; ")}`);
  return [title, subtitle, "", ...lines, ...(notes.trim() ? ["", notes.trim()] : [])].join("\n");
}
