// The pages' scripts must also run in every browser of the `browserslist` in package.json.

import js from "@eslint/js";
import globals from "globals";

import { missing, present, tables } from "./scripts/lib/browsers.js";

const message = "A browser of the browserslist in package.json lacks it.";
const classes = { ...tables.api, ...tables.javascript.builtins };
const memberName = (name) => name.replace(/_static$/, "");

// ESLint knows no types. So a member is refused on any object if no class has had its name for
// long enough, and otherwise only where its class or its global is named, as in `AbortSignal.timeout`.
const oldNames = new Set(Object.values(classes).flatMap(present).map(memberName));
const isInUse = (table) => !table.__compat || present({ table }).length > 0;
const newMembers = Object.entries(classes).filter(([, table]) => isInUse(table)).flatMap(([name, table]) =>
  missing(table).map(memberName).flatMap((property) =>
    oldNames.has(property) ? [name, name.toLowerCase()].map((object) => ({ object, property, message })) : { property, message },
  ),
);

export default [
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  {
    files: ["game-client/web/*.js"],
    // Those browsers have all the syntax of ES2022, but for the two that are refused below.
    languageOptions: { ecmaVersion: 2022 },
    rules: {
      "no-restricted-syntax": ["error", ...["StaticBlock", "Literal[regex.pattern=/\\(\\?<[=!]/]"].map((selector) => ({ selector, message }))],
      "no-restricted-globals": ["error", ...[...new Set([classes, classes.Window].flatMap(missing))].map((name) => ({ name, message }))],
      "no-restricted-properties": ["error", ...new Map(newMembers.map((it) => [`${it.object}.${it.property}`, it])).values()],
    },
  },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
];
