// `tests/tests/e2e/people.rs` starts the servers. The word is SPOON.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, SITE, check, guess, visitor } from "./browser.js";

async function join(page, name) {
  await page.getByLabel("Your name").fill(name);
  await page.getByRole("button", { name: "Join" }).click();
  await page.getByText(`You are ${name}.`).waitFor();
}

test("two children share a tablet", async () => {
  const page = await visitor(PHONE);
  await page.getByRole("dialog").getByRole("link", { name: "I play here already" }).click();
  await join(page, "otter");
  const stale = await page.context().newPage();
  await stale.goto(SITE);
  await page.locator(".who").click();
  await page.getByRole("link", { name: "Someone else" }).click();
  await check(page, "someone-else");
  await page.clock.install();
  await join(page, "Christopher Robin Milne");

  await Promise.all([stale.waitForEvent("load"), stale.keyboard.type("cloud\n")]);
  assert.equal(await stale.textContent("#board"), "");
  await guess(page, "spoon", 1);
  await page.getByText("Next word in").waitFor();
  await page.clock.fastForward("06:00");
  await page.getByRole("heading", { name: "Who is playing?" }).waitFor();
  await check(page, "players");
  await page.getByRole("button", { name: "otter to play" }).click();
  assert.equal(await page.textContent("#board"), "");

  await page.goto(`${SITE}players`);
  await page.getByRole("button", { name: "Sign out otter" }).click();
  await page.getByLabel("otter has this key").check();
  await check(page, "sign-out");
  await page.getByRole("button", { name: "Sign out otter" }).click();
  await page.getByText("otter is signed out").waitFor();
});

test("Back shows a link code again, and a refused form too", async () => {
  const [phone, tablet] = [await visitor(PHONE), await visitor(PHONE)];
  await phone.goto(`${SITE}join`);
  await phone.getByLabel("Your name").fill("<b>");
  await phone.getByRole("button", { name: "Join" }).click();
  await phone.getByRole("link", { name: "History" }).click();
  await phone.goBack();
  await phone.getByText("It cannot have emoji").waitFor();
  await join(phone, "wren");
  await phone.goto(`${SITE}settings`);
  await phone.getByRole("button", { name: "Link another device" }).click();
  const code = await phone.textContent(".code");
  await phone.getByRole("link", { name: "Leave the group" }).click();
  await check(phone, "leave");
  await phone.goBack();
  assert.equal(await phone.textContent(".code"), code);

  await guess(tablet, "cloud", 1);
  await tablet.goto(`${SITE}link/${code}`);
  await tablet.getByRole("button", { name: "Yes, this is me" }).dblclick();
  await tablet.getByText("Is this game yours?").waitFor();
  await check(tablet, "whose");
  await phone.goto(`${SITE}devices`);
  await check(phone, "devices");
});
