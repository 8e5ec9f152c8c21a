import { chatMessages } from "../core/chat.ts";
import { applicable } from "../core/words.ts";
import type { Logged } from "./logged.ts";

export function resultMessages({ label, verdict, roll, notes = [] }: Logged, name?: string): string[] {
  const rolled = roll && `${roll.total}` !== verdict && `Rolled ${roll.total}`;
  const lines = [applicable([name, label]).join(": "), applicable([rolled, verdict !== label && verdict]).join(": ")];
  return chatMessages(applicable([...lines, ...notes]).join("\n"));
}
