// `tests/tests/e2e/languages.rs` starts the servers, and says how to type their word.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, check, visitor } from "./browser.js";

const { LOCALE: locale, KEYS: keys, WRITTEN: written } = process.env;

test(`a whole game and its review in ${locale}`, async () => {
  const page = await visitor({ ...PHONE, locale });
  assert.equal(await page.getAttribute("html", "lang"), locale);
  await page.keyboard.press("Escape");
  await check(page, `${locale}-game`);
  for (const key of [...keys.split(" "), "Enter"]) await page.dispatchEvent("body", "keydown", { key });
  await page.getByText(written, { exact: true }).waitFor();
  await page.locator("#countdown").waitFor();
  await check(page, `${locale}-results`);
  for (const link of ["review", "leaderboard", "settings"]) {
    await page.click(`a[href^=${link}]`);
    await page.waitForURL(new RegExp(link));
    assert.equal(await page.locator("#problem").count(), 0);
    await check(page, `${locale}-${link}`);
  }
  await page.selectOption("[name=language]", "en");
  await page.getByRole("link", { name: "Back to the game" }).click();
  await page.getByText("Genius!").waitFor();
});
