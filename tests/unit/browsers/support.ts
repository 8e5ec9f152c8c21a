import { createRequire } from "node:module";
import { OLDEST_BROWSERS } from "../../../vite.config.ts";

/** MDN's record of the version in which each browser gained each feature. */
export const FEATURES = createRequire(import.meta.url)("@mdn/browser-compat-data");

const { chrome, firefox, ios, safari } = OLDEST_BROWSERS;
const OLDEST = { chrome, chrome_android: chrome, firefox, firefox_android: firefox, safari, safari_ios: ios };

const notAfter = (version, limit) => version.replace("≤", "").localeCompare(limit, "en", { numeric: true }) <= 0;

/** Whether one of the oldest browsers lacks the feature at `path`. One that MDN does not list is taken to be old. */
export function isTooNew(path, hasPrefixed = (_prefix) => false) {
  const support = path.split(".").reduce((node, key) => node?.[key], FEATURES)?.__compat?.support;
  const works = (oldest) => (way) =>
    way.version_added &&
    notAfter(way.version_added, oldest) &&
    !(way.version_removed && notAfter(way.version_removed, oldest)) &&
    !way.flags &&
    !way.alternative_name &&
    (!way.prefix || hasPrefixed(way.prefix));
  return !!support && Object.entries(OLDEST).some(([name, oldest]) => ![support[name]].flat().some(works(oldest)));
}
