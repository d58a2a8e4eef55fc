// `tests/tests/e2e/reactions.rs` starts the servers. The word is SPOON.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, SITE, check, guess, named } from "./browser.js";

const SCREEN = { ...PHONE, viewport: { width: 390, height: 720 } };
const boardOf = (page, name) => page.locator(".cards li", { has: page.locator("bdi", { hasText: name }) });

async function finished(name, words) {
  const page = await named(name, SCREEN);
  await page.clock.install();
  for (const [at, word] of words.entries()) await guess(page, word, at + 1);
  await page.reload();
  return page;
}

test("a tap reacts where the page stands, and the owner sees who it was", async () => {
  const otter = await finished("otter", ["cloud", "photo", "swoop", "spoon"]);
  const heron = await finished("heron", ["cloud", "cloud", "cloud", "photo", "swoop", "spoon"]);
  await otter.reload();
  for (const part of [otter.locator(".standing"), otter.getByRole("button", { name: "Copy" }), boardOf(otter, "otter"), boardOf(heron, "otter").locator(".row").first()]) {
    const { y, height } = await part.boundingBox();
    assert.ok(y + height <= 720, `${part} ends at ${y + height}`);
  }

  const [card, before] = [boardOf(heron, "otter"), await boardOf(otter, "otter").boundingBox()];
  await card.getByText("React").click();
  await card.getByRole("button", { name: "🍀" }).scrollIntoViewIfNeeded();
  await check(heron, "reacting");
  const place = await card.locator("bdi").boundingBox();
  await card.getByRole("button", { name: "👏" }).click();
  await card.locator("summary", { hasText: "👏" }).waitFor();
  assert.deepEqual([heron.url(), await card.locator("bdi").boundingBox()], [SITE, place]);

  await otter.clock.fastForward(15000);
  await otter.getByText("👏 heron on your board").waitFor();
  await boardOf(otter, "otter").locator("summary", { hasText: "👏" }).waitFor();
  assert.deepEqual(await boardOf(otter, "otter").boundingBox(), before);
  await check(otter, "reacted");

  await card.locator("summary").click();
  await heron.context().setOffline(true);
  await card.getByRole("button", { pressed: true }).click();
  await heron.getByText("No connection.").waitFor();
  await heron.context().setOffline(false);
  await card.getByRole("button", { pressed: true }).click();
  await card.getByText("React").waitFor();

  const plain = await (await heron.context().browser().newContext({ ...SCREEN, javaScriptEnabled: false, storageState: await heron.context().storageState() })).newPage();
  await plain.goto(`${SITE}leaderboard`);
  await boardOf(plain, "otter").getByText("React").click();
  await boardOf(plain, "otter").getByRole("button", { name: "😮" }).click();
  await boardOf(plain, "otter").locator("summary", { hasText: "😮" }).waitFor();
  assert.equal(plain.url(), `${SITE}leaderboard?date=2026-03-28#boards`);

  await otter.setViewportSize(PHONE.viewport);
  await otter.goto(`${SITE}?date=2026-03-27`);
  await otter.getByRole("link", { name: "😮 heron on your board" }).waitFor();
  const [caption, board, keys] = await Promise.all([".caption", "#board", "#keys"].map((it) => otter.locator(it).boundingBox()));
  assert.ok(caption.y + caption.height <= board.y && board.y + board.height <= keys.y && keys.y + keys.height <= 568);
  await check(otter, "reacted-playing");
});
