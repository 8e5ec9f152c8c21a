import { setDaysAhead } from "../support/date.ts";
import { chooseFile, download, stored, storedCharacter } from "../support/storage.ts";

export const TOURS = {
  "backups, transfer and faults": async ({ app, page }) => {
    await app.tap(/^Sangor/);
    await app.goTo("All characters");
    await app.tap(/^Ready-made characters 5/, /^Rugbel/, "Lose 1 hit point");
    await app.goTo("All characters");
    await stored(page, { "record:bad": "rubbish" });
    const { text } = await download(app, /^Back up everything/);
    await page.evaluate(() =>
      ["backed-up", "backed-up-revisions"].map((name) => localStorage.removeItem(`familiar:${name}`)),
    );
    await setDaysAhead(page, 1);

    const outdate = async () => {
      await app.expectMeter("Hit points", 14);
      const record = await storedCharacter(page);
      await stored(page, { [`record:${record.id}`]: { ...record, format: 99 } });
    };
    const plugInCamera = () =>
      page.evaluate(() => {
        const canvas = document.createElement("canvas");
        navigator.mediaDevices.getUserMedia = async () => {
          requestAnimationFrame(() => canvas.getContext("2d").fillRect(0, 0, 99, 99));
          return canvas.captureStream();
        };
      });
    return [
      [() => page.reload(), "A good moment for a backup"],
      ["Show me how", "Take your characters along"],
      ["Close", /cannot be opened/, "Set aside"],
      [/^Erase/, "This cannot be undone"],
      ["Cancel", "Close", "More ways to back up", "Copy as text"],
      ["Close", /^More for Rugbel/, /^Show as a QR code/, "Pause", "Hold still"],
      ["Close", /^More for Rugbel/, /^Send as a link/, "Nothing is uploaded"],
      ["Close", /^More for Rugbel/, "Delete", "Delete", /^Deleted characters/, "Restore"],
      ["Close", /^Import/, "Read the text", "This is empty"],
      [/^Scan a QR code/, "camera"],
      ["Close", plugInCamera, /^Scan a QR code/, "On the other phone"],
      ["Close", () => chooseFile(app, text), "For all 2"],
      ["Cancel", "Close", /^Sangor/, outdate, "Lose 1 hit point", "A new release is ready"],
      [() => page.goto(page.url().replace(/c\/\w+/, "c/bad")), "This could not be opened"],
    ];
  },
};
