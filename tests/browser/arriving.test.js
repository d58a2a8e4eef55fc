// What changes on a page that is left open. `tests/tests/e2e/reactions.rs` starts the servers at noon, and the word is SPOON.

import assert from "node:assert/strict";
import { truncateSync } from "node:fs";
import { test } from "node:test";

import { PHONE, SITE, guess, named } from "./browser.js";

const otter = await named("otter", PHONE);
const heron = await named("heron", PHONE);

test("the countdown ends at midnight, and not in the minute before", async () => {
  await otter.clock.install();
  await otter.reload();
  await guess(otter, "spoon", 1);
  const seconds = Number(await otter.locator("#countdown").getAttribute("data-seconds"));
  await otter.locator(".bars").waitFor();
  await otter.clock.fastForward((seconds - 45) * 1000);
  await otter.getByText("0 h 0 min").waitFor();
  await otter.clock.fastForward(60000);
  await otter.getByRole("link", { name: "The new word is ready" }).waitFor();
});

test("the line of reactions stays through a guess, and the board keeps its size", async () => {
  await guess(heron, "cloud", 1);
  await guess(heron, "spoon", 2);
  const card = heron.locator(".cards li", { hasText: "otter" });
  await card.getByText("React").click();
  await card.getByRole("button", { name: "👏" }).click();
  await card.locator("summary", { hasText: "👏" }).waitFor();

  await otter.goto(`${SITE}?date=2026-03-27`);
  const before = await otter.locator("#board").boundingBox();
  await guess(otter, "cloud", 1);
  assert.equal(await otter.getByRole("link", { name: "👏 heron on your board" }).count(), 1);
  assert.deepEqual(await otter.locator("#board").boundingBox(), before);
});

test("a renamed player has one card, and the crown comes when the day is over", async () => {
  await otter.goto(`${SITE}leaderboard`);
  await heron.goto(`${SITE}settings`);
  await heron.locator("#rename").fill("vole");
  await heron.keyboard.press("Enter");
  await heron.getByText("heron is now vole.").waitFor();
  await otter.clock.fastForward(15000);
  await otter.locator(".cards bdi", { hasText: "vole" }).waitFor();
  assert.deepEqual(await otter.locator(".cards bdi").allTextContents(), ["otter", "vole"]);

  // As `Site::pass_hours` does.
  truncateSync(process.env.CLOCK_FILE, 24 * 3600);
  await otter.clock.fastForward(15000);
  await otter.locator(".cards li", { hasText: "1/6" }).getByText("👑").waitFor();
});
