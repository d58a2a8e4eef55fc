// A visitor behind each proxy that `proxies.rs` has started. PROXIES has their names and ports.

import assert from "node:assert/strict";
import { test } from "node:test";

import { check, guess, visitor } from "./browser.js";

const open = (address, options) => visitor({ ignoreHTTPSErrors: true, ...options }, address);

/** From the invite to the QR code for another device, whose link must begin with `top`. */
async function plays(address, top = address) {
  const page = await open(address);
  await page.waitForURL((url) => url.origin + url.pathname === top);
  await guess(page, "cloud", 1);
  await page.goto(`${top}join`);
  await page.locator("[name=name]").fill(`otter${new URL(top).port}`);
  await page.keyboard.press("Enter");
  await page.waitForURL((url) => url.href !== `${top}join`);
  await page.goto(`${top}settings`);
  await page.getByRole("button", { name: "Link another device" }).click();
  const link = await page.locator(".qr").getAttribute("aria-label");
  assert.equal(link.replace(/[^/]+$/, ""), `${top}link/`);
  const folders = new Set((await page.context().cookies()).map((it) => it.path));
  assert.deepEqual([...folders], [new URL(top).pathname.replace(/(.)\/$/, "$1")]);
  return page;
}

const says = (page, text) => page.getByText(text).waitFor();

const proxies = {
  async BARE(host) {
    const page = await open(`http://${host}/`);
    await page.keyboard.type("cloud\n");
    await says(page, "start with --public-url");
  },
  async BARE_TLS(host) {
    const page = await plays(`https://${host}/wordle/`);
    // An address that is typed has no page before it to tell the sub-path.
    await page.goto(`${page.url()}&typed`);
    await says(page, "start with --public-url");
    assert.equal(await page.locator(".qr").count(), 0);
  },
  HOST: (host) => plays(`http://${host}/`),
  async NO_SLASH(host) {
    const top = `http://${host}/games/wordle`;
    await plays(top, `${top}/`);
    const hint = async (address) => (await open(address, { javaScriptEnabled: false })).locator(".unstyled").isVisible();
    assert.deepEqual([await hint(top), await hint(`${top}/`)], [true, false]);
  },
  UNSTRIPPED: async (host) => says(await open(`http://${host}/wordle/`), "start with --public-url"),
  TOLD: (host) => plays(`http://${host}/wordle`, `http://${host}/wordle/`),
  async LOGIN_401(host) {
    const page = await open(`http://${host}/`);
    await page.context().addCookies([{ name: "expired", value: "yes", url: page.url() }]);
    await page.keyboard.type("cloud\n");
    await says(page, "401 Authorization Required");
  },
  NO_SLASH_TLS: (host) => plays(`https://${host}/wordle`, `https://${host}/wordle/`),
  async PUBLIC(host) {
    const page = await open(`http://${host}/`);
    await says(page, "Let the proxy serve HTTPS");
    await check(page, "needs-https");
    assert.deepEqual(await page.context().cookies(), []);
  },
  async LOGIN(host) {
    const top = `http://${host}/`;
    const page = await open(top);
    const context = page.context();
    const logIn = async (address) => {
      await says(page, "Log in");
      await context.addCookies([{ name: "login", value: "yes", url: top }]);
      await page.goto(top + address);
    };
    await logIn("?invite=sesame");
    const { data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
    assert.equal(JSON.parse(data).name, "Wordled");

    await context.clearCookies({ name: "login" });
    await page.keyboard.type("cloud\n");
    await logIn("join");

    // The policy does stop this form, which the console says.
    page.removeAllListeners("console");
    await context.clearCookies({ name: "login" });
    await page.locator("[name=name]").fill("heron");
    await page.keyboard.press("Enter");
    await says(page, "Log in");
  },
};

for (const [name, port] of new URLSearchParams(process.env.PROXIES)) {
  test(name, () => proxies[name](`wordle.test:${port}`));
}
