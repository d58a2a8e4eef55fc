// `tests/tests/e2e/web.rs` starts the servers. The word is SPOON, and so is each practice word.

import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP, PHONE, SITE, check, guess, named, visitor } from "./browser.js";

test("a draft outlasts the help and the settings, which are saved as they change", async () => {
  const page = await visitor(DESKTOP);
  await page.goto(`${SITE}?practice=1`);
  await page.keyboard.type("cl ud");
  assert.equal(await page.textContent("#spoken"), "C L _ U D");
  await page.getByRole("link", { name: "Settings" }).click();
  await page.getByLabel("Colours").selectOption("dark");
  await page.getByText("Saved.").waitFor();
  await check(page, "dark-settings");
  await page.getByRole("link", { name: "Back to the game" }).click();
  await page.locator(".dark #board", { hasText: "cl_ud" }).waitFor();
  await page.keyboard.type("o");
  await page.getByRole("link", { name: "How to play" }).click();
  await page.mouse.click(5, 400);
  await page.waitForFunction(() => document.activeElement === document.body);
  await guess(page, "", 1);
  await page.goto(`${SITE}?practice`);
  assert.equal(page.url(), `${SITE}?practice=1`);
});

test("the help opens at its title and only once, and a notice covers no tile", async () => {
  const page = await visitor({ ...PHONE, viewport: { width: 667, height: 320 } });
  await page.goto(`${SITE}?help`);
  assert.equal(await page.locator("dialog").evaluate((it) => it.scrollTop), 0);
  await page.setViewportSize(PHONE.viewport);
  await page.reload();
  assert.equal(await page.locator("dialog[open]").count(), 0);
  await page.context().setOffline(true);
  await page.keyboard.type("cloud\n");
  const notice = await page.getByText("Your word is kept").boundingBox();
  assert.ok(notice.y + notice.height <= (await page.locator("#board").boundingBox()).y);
  await check(page, "notice");
});

test("slow results move nothing, a new board arrives, and midnight leaves them in place", async () => {
  const page = await named("Christopher", { ...PHONE, viewport: { width: 390, height: 720 } });
  await page.clock.install();
  await page.addInitScript(() => (navigator.share = () => Promise.reject(new Error("no sheet"))));
  await page.reload();
  const asked = new Promise((resolve) => void page.route(/\/\?date=/, resolve, { times: 1 }));
  await guess(page, "cloud", 1);
  await guess(page, "spoon", 2);
  await page.getByText("Next word in").waitFor();
  const copy = page.getByRole("button", { name: "Copy" });
  const before = await copy.boundingBox();
  await (await asked).continue();
  await page.getByText("Streak 1 ·").waitFor();
  assert.deepEqual(await copy.boundingBox(), before);
  await page.getByRole("button", { name: "Share" }).click();
  await page.getByText("Copied.").waitFor();

  await guess(await named("Wolfeschlegelsteinhausen", PHONE), "spoon", 1);
  await page.clock.fastForward(15000);
  await page.locator(".cards li").nth(1).getByText("Wolfe").waitFor();
  await page.getByText("2nd of 2").waitFor();
  assert.ok((await page.locator(".cards bdi").first().boundingBox()).height < 25);
  await check(page, "two-boards");
  await page.clock.fastForward("13:00:00");
  await page.getByRole("link", { name: "The new word is ready" }).waitFor();

  await page.goto(`${SITE}?practice=2`);
  await guess(page, "spoon", 1);
  await page.locator(".bars").waitFor();
  assert.equal(await page.locator(".bars .own").count(), 0);
  await page.goto(`${SITE}leaderboard?period=week`);
  await check(page, "long-names");
});
