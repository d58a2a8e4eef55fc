// `tests/tests/e2e/challenges.rs` starts the servers. The day's word is SPOON.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, SITE, check, guess, named, visitor } from "./browser.js";

const HINT = "What Granny called her first cat, the one that slept in the bread bin and bit the postman every day";

test("a word is set, a newcomer plays it from its link, and the setter sees their board arrive", async () => {
  const setter = await named("wren", PHONE);
  await setter.clock.install();
  await guess(setter, "spoon", 1);
  await setter.getByRole("link", { name: "Set a word" }).click();
  await setter.getByLabel("Any five letters").fill("Mitzi");
  await setter.getByLabel("A hint").fill(HINT);
  await check(setter, "challenge-form");
  await setter.getByRole("button", { name: "Get the link" }).click();
  const link = await setter.getByLabel("Send this link").inputValue();
  assert.equal(link, setter.url());

  const player = await visitor({ ...PHONE, colorScheme: "dark" });
  await player.goto(link);
  await check(player, "challenge-guest");
  await player.getByLabel("Your name").fill("otter");
  await player.keyboard.press("Enter");
  await player.locator(".scripted #keys").waitFor();
  await guess(player, "mists", 1);
  const [hint, board, keys] = await Promise.all([".caption", "#board", "#keys"].map((it) => player.locator(it).boundingBox()));
  assert.ok(hint.y + hint.height <= board.y && board.y + board.height <= keys.y, "the hint pushes the board under the keys");
  await check(player, "challenge-board");
  await guess(player, "mitzi", 2);
  await player.locator(".cards .own").waitFor();
  await check(player, "challenge-results");

  await setter.clock.fastForward(10000);
  await setter.locator(".cards", { hasText: "otter" }).waitFor();
  await check(setter, "challenge-setter");
  await setter.goto(`${SITE}challenge`);
  await check(setter, "challenge-list");
});
