// What the browsers of the `browserslist` in package.json lack, by MDN's tables.

import { createRequire } from "node:module";

import browserslist from "browserslist";

export const tables = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** The first version of each browser, under MDN's name for it. */
const oldest = new Map();
for (const entry of browserslist()) {
  const [name, version] = entry.replace("ios_saf", "safari_ios").split(" ");
  oldest.set(name, Math.min(parseFloat(version), oldest.get(name) ?? Infinity));
}

function isEverywhere({ support }) {
  const isIn = (version) => (it) =>
    !(it.prefix || it.alternative_name || it.flags) &&
    parseFloat(String(it.version_added).replace("≤", "")) <= version &&
    !(parseFloat(it.version_removed) <= version);
  return [...oldest].every(([name, version]) => [support[name]].flat().some(isIn(version)));
}

/** The names in a table whose features all of the browsers have, or that one of them lacks. */
const namesIn = (table, isHad) => Object.keys(table).filter((name) => table[name].__compat && isEverywhere(table[name].__compat) === isHad);
export const present = (table) => namesIn(table, true);
export const missing = (table) => namesIn(table, false);
