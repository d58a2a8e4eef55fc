// `tests/tests/e2e/own_days.rs` starts the servers. It is noon UTC on 28 March, and the word is SPOON.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, SITE, check, guess, visitor } from "./browser.js";

test("the first page is of the browser's day, and keeps its help", async () => {
  const page = await visitor({ ...PHONE, timezoneId: "Pacific/Auckland" });
  await page.getByText("Sunday 29 March").waitFor();
  await page.getByRole("dialog").getByRole("button", { name: "Play" }).click();
  await guess(page, "spoon", 1);
  await page.getByText("22 h 5").waitFor();

  await page.getByLabel("Your name").fill("kiwi");
  await page.getByRole("button", { name: "Join" }).click();
  await page.getByText("Have you played elsewhere?").waitFor();
  await check(page, "offer-import");
  await page.getByRole("link", { name: "Bring your streak" }).click();
  for (const [label, value] of Object.entries({ Played: "700", "% won": "98", Streak: "612", Longest: "61" })) {
    await page.getByLabel(label, { exact: true }).fill(value);
  }
  await page.getByRole("button", { name: "Save" }).click();
  await page.getByText("longer than the longest streak").waitFor();
  await check(page, "import");
  await page.getByLabel("Longest").fill("612");
  await page.getByRole("button", { name: "Save" }).click();
  await page.getByText("613").first().waitFor();
  await check(page, "history-imported");
  await page.goto(`${SITE}leaderboard?period=week`);
  await page.getByText("613°").waitFor();
  await check(page, "week-imported");
});

test("a zone with an old name and half an hour has its own midnight", async () => {
  const page = await visitor({ ...PHONE, timezoneId: "Asia/Calcutta" });
  // The first page is drawn again for the zone, and a test types sooner than any player.
  await page.waitForFunction(() => Number(document.querySelector("main").dataset.secondsLeft) < 7 * 3600);
  await guess(page, "spoon", 1);
  await page.getByText("6 h 2").waitFor();
});

test("without scripts, the settings fix a zone", async () => {
  const page = await visitor({ ...PHONE, timezoneId: "Pacific/Auckland", javaScriptEnabled: false });
  assert.match(await page.textContent(".caption"), /Saturday 28 March/);
  await page.goto(`${SITE}settings`);
  await page.getByLabel("Time zone").selectOption("Pacific/Kiritimati");
  await page.getByRole("button", { name: "Save" }).click();
  await page.getByText("Sunday 29 March").waitFor();
});
