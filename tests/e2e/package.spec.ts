import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { driver, expect, test } from "./support/app.ts";

const ROOT = join(import.meta.dirname, "../..");
const NOT_SOURCE = [".git", "node_modules", "dist", "lib", "test-results"];

const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe" });

/** Each turns an unbuilt copy of the source into something that npm can install. */
const ROUTES = {
  "npm pack": (source) => {
    symlinkSync(join(ROOT, "node_modules"), join(source, "node_modules"));
    return join(source, run(source, "npm", "pack", "--silent").trim().split("\n").at(-1));
  },
  "a git URL": (source) => {
    run(source, "git", "init");
    run(source, "git", "add", ".");
    run(source, "git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "-m", "Source");
    return `git+${pathToFileURL(source)}`;
  },
};

const USE = `
import { attributeCost, diceOdds, judgePercentile, learningCost, readStatBlock, resistanceChance, rollDice } from "familiar/engine";
const toughness = { kind: "talent", tier: "standard", iq: 9, slots: 2, human: false, attributeTotal: 36 };
console.log(rollDice("3d1+1").total, diceOdds("2d2").get(3), judgePercentile(60, 2), resistanceChance(3, 5));
console.log(attributeCost(48), learningCost(toughness));
const { game, name, scores, weapons } = readStatBlock("Moor cat ST 9 DX 14 IQ 5, bite 1+1");
console.log(game, name, scores.DX, weapons[0].damage);
`;

const TYPED_USE = `
import { judgePercentile, readStatBlock, rollDice } from "familiar/engine";
export const unread: string[] = readStatBlock("ST 9").unread;
export const total: number = rollDice("3d6").total;
// @ts-expect-error A result is a word, so this fails only if the types were found.
export const result: number = judgePercentile(60, 2);
`;

let scratch = "";
test.beforeEach(() => {
  scratch = mkdtempSync(join(tmpdir(), "familiar-"));
});
test.afterEach(() => rmSync(scratch, { recursive: true, force: true }));

for (const [route, prepare] of Object.entries(ROUTES)) {
  test(`installed from ${route}, the command serves the app and the engine imports with types`, async ({ page }) => {
    test.setTimeout(600_000);
    const [source, user] = [join(scratch, "source"), join(scratch, "user")];
    cpSync(ROOT, source, { recursive: true, filter: (path) => !NOT_SOURCE.includes(relative(ROOT, path)) });
    mkdirSync(user);
    writeFileSync(join(user, "package.json"), '{ "type": "module" }');
    run(user, "npm", "install", "--prefer-offline", "--allow-git=root", prepare(source));

    writeFileSync(join(user, "use.js"), USE);
    const printed = run(user, "node", "use.js").replace(/\p{Cc}\[\d+m/gu, "");
    expect(printed).toBe("4 0.5 critical 40\n89000 900\nfantasy-trip Moor cat 14 1d+1\n");
    writeFileSync(join(user, "typed.ts"), TYPED_USE);
    run(user, join(ROOT, "node_modules/.bin/tsc"), "--noEmit", "--strict", "--module", "nodenext", "typed.ts");

    const familiar = join(user, "node_modules/.bin/familiar");
    const refusal = (...args) => spawnSync(familiar, args, { encoding: "utf8", timeout: 20_000 }).stderr;
    expect(run(user, familiar, "--help")).toMatch(/--host[\s\S]*--port/);
    expect(refusal("--port", "eighty")).toContain("--port must be a number");
    expect(refusal("--prot", "80")).toContain("--prot");

    const server = spawn(familiar, ["--port", "0"]);
    try {
      const [url, port] = `${await once(server.stdout, "data")}`.match(/http:\/\/127\.0\.0\.1:(\d+)\//);
      expect(refusal("--host", "127.0.0.1", "--port", port)).toContain("is in use");
      const app = driver(page);
      await page.goto(url);
      await app.tap(/^Sangor/, "Lose 1 hit point");
      await app.expectMeter("Hit points", 13);
      await app.cached();

      // A build empties dist/, then writes files of other names and sizes.
      const dist = join(user, "node_modules/familiar/dist");
      rmSync(dist, { recursive: true });
      expect((await fetch(url)).status).toBe(404);
      mkdirSync(dist);
      writeFileSync(join(dist, "index.html"), "Rebuilt");
      writeFileSync(join(dist, "new.js"), "New");
      expect(await (await fetch(url)).text()).toBe("Rebuilt");
      expect(await (await fetch(`${url}new.js`)).text()).toBe("New");
    } finally {
      server.kill();
    }
  });
}
