import { linked, membership, provideLinked } from "../app/table/linked.ts";

const load = () => import("../screens/table/linking.ts");

async function follow(): Promise<void> {
  const { linking, followMembership } = await load();
  linked.value = linking;
  await followMembership();
}

/** A phone that is at a table takes its place before the first screen, so that nothing moves under a thumb. */
export async function resumeLinking(): Promise<void> {
  provideLinked(async () => (await load()).linking);
  addEventListener("storage", ({ key, newValue }) => {
    if (key !== "familiar:table") return;
    membership.value = newValue ?? "";
    void follow();
  });
  if (membership.peek()) await follow().catch(reportError);
}
