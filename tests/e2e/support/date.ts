/**
 * Puts the phone's date some days ahead, from the next load. Playwright's own clock also rewrites the times of
 * touches, which turns two quick taps into a double tap.
 */
export const setDaysAhead = (page, days) =>
  page.addInitScript((ahead) => {
    Date.now = () => Math.floor(performance.timeOrigin + performance.now()) + ahead;
  }, days * 86_400_000);
