import manifest from "../../package.json" with { type: "json" };
import { expect, test } from "./support/app.ts";
import { inspect } from "./support/inspect.ts";

const finding = (page, name) => page.locator(`dt:text-is("${name}") + dd`);

test("This device says what works, with no signal, and copies it", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate(() => {
    navigator.storage.persisted = async () => true;
    navigator.wakeLock.request = async () => ({ release() {} });
    navigator.mediaDevices.enumerateDevices = async () => [{ kind: "videoinput" }];
    navigator.permissions.query = async () => ({ state: "prompt" });
    Object.assign(navigator, { share() {}, canShare: () => true });
  });
  await app.tap(/^What works here/);
  await expect(page.getByText("Checking…")).toHaveCount(0);
  await expect(finding(page, "Works offline")).toHaveText("Yes");
  await app.tap("Copy for a bug report");
  await expect(page.getByText("Copied.")).toBeVisible();
  expect((await page.evaluate(() => navigator.clipboard.readText())).split("\n")).toEqual([
    "Familiar",
    "Installed: No",
    "Works offline: Yes",
    "Storage is kept: Yes",
    "Screen stays on: Yes",
    "Camera: Yes",
    "Sharing: Links and files",
    expect.stringMatching(`^Release: ${manifest.version} \\(.{8}\\)$`),
    expect.stringMatching("^Address: http://127.0.0.1:\\d+/$"),
    expect.stringMatching("^Window: \\d+ × \\d+$"),
    expect.stringMatching("^Browser: Mozilla"),
  ]);
});

test("it names what is refused or missing, and shows a report that cannot be copied", async ({ app, page }) => {
  await page.evaluate(() => {
    const refuse = () => Promise.reject(new DOMException("", "NotAllowedError"));
    navigator.wakeLock.request = refuse;
    navigator.clipboard.writeText = refuse;
    navigator.storage.persisted = async () => false;
    navigator.mediaDevices.enumerateDevices = async () => [{ kind: "videoinput" }];
    navigator.permissions.query = async () => ({ state: "denied" });
    delete Navigator.prototype.share;
  });
  await app.tap(/^What works here/);
  await expect(finding(page, "Screen stays on")).toHaveText("Refused (NotAllowedError)");
  await expect(finding(page, "Storage is kept")).toHaveText(/^Not promised/);
  await expect(finding(page, "Camera")).toHaveText(/^Blocked/);
  await expect(finding(page, "Sharing")).toHaveText("Not in this browser");
  await inspect(page, "This device");
  await app.tap("Copy for a bug report");
  await expect(page.getByLabel("Report text")).toHaveValue(/Screen stays on: Refused/);
});
