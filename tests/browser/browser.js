// Real Chromium, at a host name that is no secure context, as on a home network.

import assert from "node:assert/strict";
import { after } from "node:test";

import axe from "axe-core";
import { chromium } from "playwright-core";

export const PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const SITE = `http://wordle.test:${process.env.PORT}/`;

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  chromiumSandbox: process.getuid() !== 0,
  args: ["--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND", "--no-proxy-server"],
});
const errors = [];
after(async () => {
  await browser.close();
  assert.deepEqual(errors, []);
});

/** A new visitor who has opened the link. Any error of a script or of the policy fails the run. */
export async function visitor(options, site = SITE) {
  const page = await (await browser.newContext({ reducedMotion: "reduce", ...options })).newPage();
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (line) => line.text().includes("Content Security") && errors.push(line.text()));
  await page.goto(`${site}?invite=sesame`);
  return page;
}

export async function named(name, options) {
  const page = await visitor(options);
  await page.goto(`${SITE}join`);
  await page.getByLabel("Your name").fill(name);
  await page.keyboard.press("Enter");
  await page.getByText(`You are ${name}.`).waitFor();
  return page;
}

export async function guess(page, word, rows) {
  await page.keyboard.type(`${word}\n`);
  await page.locator("#board [role=img]").nth(rows - 1).waitFor();
}

/** With SCREENSHOTS set to a folder, it also leaves a picture there. */
export async function check(page, name) {
  assert.doesNotMatch(await page.content(), /\[missing|\{\$/);
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"] }));
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png`, fullPage: true });
  assert.deepEqual(violations.map((it) => `${name}: ${it.id}: ${it.nodes[0].html} ${it.nodes[0].failureSummary}`), []);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= document.documentElement.clientWidth), `${name} is too wide`);
  const cutOff = await page.locator("textarea:visible").evaluateAll((fields) => fields.filter((it) => it.scrollHeight > it.clientHeight + 1).map((it) => it.value));
  assert.deepEqual(cutOff, [], `${name} cuts off a text to copy`);
}
