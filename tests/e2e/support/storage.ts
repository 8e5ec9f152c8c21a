import { readFile } from "node:fs/promises";

/** Writes these entries into the app's storage, behind its back, and gives everything that is then stored. */
export function stored(page, entries = {}) {
  return page.evaluate(async (entries) => {
    const done = (request) =>
      new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
      });
    const database = await done(indexedDB.open("familiar"));
    const records = database.transaction("records", "readwrite").objectStore("records");
    for (const [key, value] of Object.entries(entries)) records.put(value, key);
    const [keys, values] = await Promise.all([done(records.getAllKeys()), done(records.getAll())]);
    database.close();
    return Object.fromEntries(keys.map((key, i) => [key, values[i]]));
  }, entries);
}

/** The stored record of the character whose page is open. */
export const storedCharacter = async (page) => (await stored(page))[`record:${page.url().split("/").at(-2)}`];

/** Taps buttons in turn, and gives the file that the last one saves. */
export async function download(app, ...names) {
  const [file] = await Promise.all([app.page.waitForEvent("download"), app.tap(...names)]);
  return { name: file.suggestedFilename(), text: await readFile(await file.path(), "utf8") };
}

/** Picks a file in the open Import dialog. */
export async function chooseFile(app, content, name = "backup") {
  const [chooser] = await Promise.all([app.page.waitForEvent("filechooser"), app.tap(/^Choose a file/)]);
  await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
}

/** While a connection is dropped, every transaction fails, on new connections too. It lasts through a reload. */
export async function flakyConnection(page) {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...how) {
      if (sessionStorage.dropped) throw new DOMException("Connection to Indexed Database server lost.", "UnknownError");
      return transaction.apply(this, how);
    };
  });
  await page.reload();
  return {
    drop: () => page.evaluate(() => sessionStorage.setItem("dropped", "yes")),
    restore: () => page.evaluate(() => sessionStorage.removeItem("dropped")),
  };
}
