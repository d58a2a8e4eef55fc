// `tests/tests/e2e/host_page.rs` starts the servers. The word is SPOON.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, SITE, check, guess, visitor } from "./browser.js";

test("a host sends two strangers away from a phone, in German", async () => {
  const host = await visitor({ ...PHONE, locale: "de" });
  await host.goto(`${SITE}host?claim=${process.env.CLAIM}`);
  await check(host, "claim");
  await host.locator("#name").fill("owl");
  await host.keyboard.press("Enter");
  await host.getByText("Du leitest jetzt").waitFor();
  for (const name of ["rat", "Wolfeschlegelsteinhausen"]) {
    const stranger = await visitor(PHONE);
    await guess(stranger, "spoon", 1);
    await stranger.getByLabel("Your name").fill(name);
    await stranger.keyboard.press("Enter");
    await stranger.getByText(`You are ${name}.`).waitFor();
  }
  await host.reload();
  await host.locator("summary", { hasText: "Neuer Link" }).click();
  await check(host, "host");
  await host.getByRole("button", { name: "Neuer Link" }).click();
  await host.getByText("Erledigt.").waitFor();
  assert.doesNotMatch(await host.getByLabel("Der Einladungslink").inputValue(), /sesame/);

  await host.getByRole("link", { name: /^rat/ }).click();
  assert.equal(await host.locator("h1", { hasText: "rat" }).evaluate((it) => getComputedStyle(it, "::first-letter").textTransform), "none");
  await host.getByRole("link", { name: "Gruppe verwalten" }).click();
  await host.getByRole("link", { name: "Wolfe" }).click();
  await host.getByRole("button", { name: "neues Handy" }).click();
  await host.locator(".qr").waitFor();
  await check(host, "member");
  await host.getByRole("link", { name: "Gruppe verwalten" }).click();
  await host.getByLabel("Entfernen: rat").check();
  await host.getByLabel("Entfernen: Wolfe").check();
  await host.getByRole("button", { name: "Markierte entfernen" }).click();
  await host.getByText("Diese 2 Personen entfernen?").waitFor();
  await check(host, "remove");
  await host.getByRole("button", { name: "Entfernen" }).click();
  await host.getByText("Erledigt.").waitFor();
  assert.equal(await host.locator(".member").count(), 1);
});
