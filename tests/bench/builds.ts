import { cpSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const ROOT = join(import.meta.dirname, "../..");
const QUIET = { configFile: false, logLevel: "error" };

/** The baseline app, with the same service worker, manifest and icons as Familiar. */
export async function buildBaseline(outDir) {
  const worker = { strategies: "injectManifest", srcDir: join(ROOT, "sw"), filename: "sw.ts" };
  cpSync(join(ROOT, "manifest.webmanifest"), join(outDir, "manifest.webmanifest"));
  await build({
    ...QUIET,
    root: join(import.meta.dirname, "baseline"),
    base: "./",
    publicDir: join(ROOT, "public"),
    build: { outDir, emptyOutDir: false },
    plugins: [
      VitePWA({
        ...worker,
        manifest: false,
        injectRegister: false,
        injectManifest: { rollupFormat: "iife", globPatterns: ["**/*"] },
      }),
    ],
  });
  return outDir;
}

/** The engine as a script that sets `window.engine`. */
export async function buildEngineScript() {
  const lib = { entry: join(ROOT, "src/engine/index.ts"), name: "engine", formats: ["iife"] };
  const [{ output }] = await build({ ...QUIET, build: { write: false, lib } });
  return output[0].code;
}
