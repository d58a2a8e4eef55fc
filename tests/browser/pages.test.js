// `tests/tests/e2e/web.rs` starts the servers. The word is SPOON.

import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP, PHONE, SITE, check, guess, named, visitor } from "./browser.js";

for (const [name, options] of Object.entries({ otter: PHONE, heron: { ...DESKTOP, colorScheme: "dark" } })) {
  test(`${name} plays, takes a name, and finds every page accessible`, async () => {
    const page = await visitor({ ...options, reducedMotion: name === "otter" ? "no-preference" : "reduce" });
    assert.equal(page.url(), SITE);
    await check(page, `${name}-help`);
    await page.getByRole("button", { name: "Play", exact: true }).click();
    for (const key of [..."PHOTO", "Enter"]) {
      await page.getByRole("button", { name: key, exact: true })[options.hasTouch ? "tap" : "click"]();
    }
    await page.getByRole("button", { name: "O correct" }).waitFor();
    assert.equal(await page.textContent("#spoken"), "photo: P elsewhere, H absent, O correct, T absent, O elsewhere.");
    await page.reload();
    await check(page, `${name}-game`);
    await guess(page, "spoon", 2);
    await page.getByText("Brilliant!").waitFor();
    await page.getByLabel("Your name").waitFor();
    await check(page, `${name}-anonymous`);
    await page.getByLabel("Your name").fill(name);
    await page.getByRole("button", { name: "Join" }).click();
    await page.getByText("On the leaderboard: 1st of").waitFor();
    await page.getByRole("button", { name: "Copy" }).click();
    await page.getByText("Copied.").waitFor();
    for (const path of ["", "review", "leaderboard", "leaderboard?period=week", "winners", "history", "join", "link/X", "nowhere", "settings"]) {
      await page.goto(SITE + path);
      await check(page, `${name}-${path.replace(/\W/g, "") || "results"}`);
    }
    await page.getByRole("button", { name: "Link another device" }).click();
    await page.locator(".qr").waitFor();
    await check(page, `${name}-qr`);
    await page.context().clearCookies();
    await page.goto(SITE);
    await check(page, `${name}-door`);
  });
}

test("the board and the keys fit without scrolling", async () => {
  const page = await visitor(PHONE);
  await page.reload();
  for (const [width, height] of [[320, 568], [568, 320], [390, 664], [844, 390], [1280, 600]]) {
    await page.setViewportSize({ width, height });
    await check(page, `fit-${width}`);
    for (const part of ["#board", "#keys"]) {
      const box = await page.locator(part).boundingBox();
      assert.ok(box.y >= 48 && box.y + box.height <= height && box.height > 120, `${part} at ${width}`);
    }
  }
});

test("a bad word says why, and a lost answer costs no turn", async () => {
  const page = await visitor(DESKTOP);
  await page.keyboard.type("zzzzz\n");
  await page.getByText("That is not in the word list.").waitFor();
  for (let letter = 0; letter < 5; letter++) await page.keyboard.press("Backspace");
  await page.context().setOffline(true);
  await page.keyboard.type("cloud\n");
  await page.getByText("Your word is kept").waitFor();
  await page.context().setOffline(false);
  const other = await page.context().newPage();
  await other.goto(SITE);
  await guess(other, "cloud", 1);
  await guess(page, "", 1);
  await guess(other, "photo", 2);
  await page.keyboard.type("swoop\n");
  await page.getByText("Caught up").waitFor();
  assert.equal(await page.textContent("#board"), "cloudphotoswoop");
  assert.equal(await page.locator("#board [role=img]").count(), 2);
});

test("a player's page is the same after each guess as when it is loaded again", async () => {
  const page = await named("marten", DESKTOP);
  await page.goto(SITE);
  const seen = () => page.locator("#board .row, #board b, #keys button, #guess [type=hidden]:not([name=day_ends])").evaluateAll((parts) =>
    parts.map((it) => [it.className, it.textContent, it.ariaLabel, it.value].join()));
  for (const [at, word] of ["photo", "swoop"].entries()) {
    await guess(page, word, at + 1);
    const advanced = await seen();
    await page.reload();
    await page.locator(".scripted #keys").waitFor();
    assert.deepEqual(advanced, await seen());
  }
  await guess(page, "cloud", 3);
  await guess(page, "spoon", 4);
  await page.getByText("On the leaderboard").waitFor();
});

test("a last guess needs nothing more, and its results can be asked for later", async () => {
  const page = await visitor(DESKTOP);
  await page.route(/date=/, (route) => route.abort(), { times: 1 });
  await Promise.all([page.waitForEvent("requestfailed"), guess(page, "spoon", 1)]);
  await page.getByText("Genius!").waitFor();
  await check(page, "verdict");
  await page.getByRole("link", { name: "Your record" }).click();
  await page.getByText("Next word in").waitFor();
});

test("a tab that was left overnight asks for today's page", async () => {
  const page = await visitor(PHONE);
  await page.clock.install();
  await page.reload();
  await Promise.all([page.waitForEvent("load"), page.clock.fastForward("13:00:00")]);
  assert.equal(page.url(), SITE);
});

test("with scripts off it is a form", async () => {
  const page = await visitor({ ...PHONE, javaScriptEnabled: false });
  await page.getByRole("button", { name: "Play", exact: true }).click();
  for (const word of ["zzzzz", "cloud", "spoon"]) {
    await page.locator("[name=guess]").fill(word);
    await Promise.all([page.waitForEvent("load"), page.keyboard.press("Enter")]);
  }
  assert.match(await page.inputValue("textarea"), /^Wordled 2026-03-28 2\/6\n/);
});

test("a script that fails leaves a game that can be played, and one without new features plays", async () => {
  const page = await visitor(PHONE);
  await page.route(/game\.js/, (route) => route.abort(), { times: 1 });
  await page.reload();
  await page.locator("[name=guess]").fill("cloud");
  await page.addInitScript(() => delete AbortSignal.timeout);
  await Promise.all([page.waitForEvent("load"), page.keyboard.press("Enter")]);
  await guess(page, "photo", 2);
});
