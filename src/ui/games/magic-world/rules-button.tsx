import { IconButton } from "../../kit/buttons.tsx";

async function openRules(ids: string[]): Promise<void> {
  const [{ TOPICS }, { openTopic }] = await Promise.all([
    import("../../../engine/magic-world/content/reference/topics.ts"),
    import("../../kit/reference.tsx"),
  ]);
  const [topic] = ids.flatMap((id) => TOPICS.filter((each) => each.id === id));
  if (topic) await openTopic(topic);
}

/** Opens a topic of the rules reference over whatever is showing. A home-made thing has none, and gets `otherwise`. */
export function RulesButton({ topic, otherwise = topic }: { topic: string; otherwise?: string }) {
  return <IconButton icon="book" label="Rules" onClick={() => openRules([topic, otherwise])} />;
}
