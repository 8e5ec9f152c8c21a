/** Answers the open question with a line of text. */
export async function answer(app, text) {
  const box = app.surface().getByRole("textbox");
  await box.fill(text);
  await box.press("Enter");
  await app.page.waitForFunction(() => !document.querySelector("dialog[open] form"));
}

/** From the roster, through the first game's shelf, which is Magic World's. */
export const openPacks = (app) => app.touch(app.button(/^House content/).first());

export async function newPack(app, name) {
  await openPacks(app);
  await app.tap("New pack");
  await answer(app, name);
}

/** From a pack's page to the new entry's. */
export async function addEntry(app, sort, model, name) {
  await app.tap("Add", sort, model);
  await answer(app, name);
  await app.page.getByRole("heading", { name, level: 1 }).waitFor();
}
