// The style must work in every browser of the `browserslist` in package.json.

import { missing, tables } from "./scripts/lib/browsers.js";

const { properties, types } = tables.css;
// A browser that lacks one of these has no need of it, or has it under a prefix that the style gives too.
const HARMLESS = ["forced-color-adjust", "resize", "user-select"];

export default {
  plugins: ["stylelint-no-unsupported-browser-features"],
  rules: {
    // It knows units, selectors and at-rules, but only the larger features among properties and functions.
    "plugin/no-unsupported-browser-features": [true, { ignorePartialSupport: true, ignore: ["css-resize", "css-touch-action"] }],
    "property-disallowed-list": missing(properties).filter((name) => !HARMLESS.includes(name) && !name.startsWith("-")),
    "function-disallowed-list": [types, types.color].flatMap(missing),
  },
};
