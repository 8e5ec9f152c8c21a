import fc from "fast-check";
import { expect, test } from "vitest";
import { chatMessages, inert } from "../../../src/engine/core/chat.ts";
import { statBlockMessages } from "../../../src/engine/core/stat-block.ts";
import { resultMessages } from "../../../src/engine/history/result-words.ts";

test.each([
  ["@everyone <@123> <!here> #general", "＠everyone ＜＠123＞ ＜!here＞ ＃general"],
  ["*a* _b_ ~c~ `d` ||e|| \\", "＊a＊ ＿b＿ ～c～ ｀d｀ ｜｜e｜｜ ＼"],
  ["[here](https://example.org)", "［here］(https：//example.org)"],
  ["Odo :skull:+1:", "Odo ：skull：+1:"],
  ["> a\n- b\n  12. c\n/giphy\ns/a/b", "＞ a\n－ b\n  12． c\n／giphy\ns／a/b"],
  ["a\u202eb\0c", "a b c"],
  ["Bow: 60%, 1D6+1-2; 13/14, $5.50 (now ½) 🧙‍♂️", "Bow: 60%, 1D6+1-2; 13/14, $5.50 (now ½) 🧙‍♂️"],
])("%j is made inert", (text, safe) => expect(inert(text)).toBe(safe));

const unnumbered = (messages) => messages.map((each) => each.replace(/\n\(\d+ of \d+\)$/, ""));

test("a text of any length fits, holds no markup, and loses nothing but spaces", () => {
  const piece = fc.tuple(fc.constantFrom("a", "🐉", "@b ", "- ", "\n", "*", "1. "), fc.nat(1500));
  const bare = (text) => text.normalize("NFKC").replace(/\s/g, "");
  const holds = fc.property(fc.array(piece, { maxLength: 6 }), (pieces) => {
    const text = pieces.map(([unit, times]) => unit.repeat(times)).join("");
    const messages = chatMessages(text);
    for (const message of messages) {
      expect(message.length).toBeLessThanOrEqual(2000);
      expect(message).not.toMatch(/[@*\p{Cs}]|^ *(-|\d+\. )/mu);
    }
    expect(bare(unnumbered(messages).join(""))).toBe(bare(text));
  });
  fc.assert(holds, { seed: 15, numRuns: 60 });
});

test("2,000 characters are one message, and more are numbered", () => {
  expect(chatMessages("a".repeat(2000))).toEqual(["a".repeat(2000)]);
  expect(chatMessages(`${"a".repeat(1000)}\n${"b".repeat(1000)}`)[1]).toBe(`${"b".repeat(1000)}\n(2 of 2)`);
});

test("a long stat block keeps every figure whole, under its section's title", () => {
  const facts = Array.from({ length: 400 }, (_, i) => [`Lore of ${i}`, `${i}%`]);
  const sections = [
    { title: "Skills", facts },
    { title: "Spells", facts: [] },
  ];
  const messages = statBlockMessages({ title: "Sangor", subtitle: "Sorcerer", sections, notes: "Owes money." });
  const lines = unnumbered(messages).join("\n").split("\n").filter(Boolean);
  expect(messages.length).toBeGreaterThan(3);
  expect([lines[0], lines[1], lines.at(-1)]).toEqual(["Sangor", "Sorcerer", "Owes money."]);
  const read = lines.slice(2, -1).flatMap((line) => /^Skills: (.*)/.exec(line)[1].split("; "));
  expect(read).toEqual(facts.map((fact) => fact.join(" ")));
});

test("a result names who rolled what, with its working", () => {
  const entry = { label: "Bow 60%", verdict: "Impale", roll: { total: 7, sides: 100 }, notes: ["11 damage"] };
  expect(resultMessages(entry, "@Sangor")).toEqual(["＠Sangor: Bow 60%\nRolled 7: Impale\n11 damage"]);
  expect(resultMessages({ label: "3D6", verdict: "9", roll: { total: 9, sides: 6 } })).toEqual(["3D6\n9"]);
});
