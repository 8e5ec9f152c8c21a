import { join } from "node:path";
import { build } from "vite";

/** What a later release might change: the format goes up by one, with a migration that leaves its mark. */
const EDITS = {
  "store/record.ts": (code) => code.replace(/FORMAT = (\d+)/, "FORMAT = $1 + 1"),
  "store/migrations.ts": (code) => `${code}
    MIGRATIONS[FORMAT - 1] = ({ state }) => { if (state.name) state.name += " II"; };`,
};

export async function buildNextRelease(outDir) {
  const transform = (code, id) => Object.entries(EDITS).find(([file]) => id.endsWith(file))?.[1](code);
  await build({
    configFile: join(import.meta.dirname, "../../../vite.config.ts"),
    logLevel: "silent",
    build: { outDir },
    plugins: [{ name: "next-release", enforce: "pre", transform }],
  });
  return outDir;
}
