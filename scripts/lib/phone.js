// Plays at the given address on a phone, and saves two of its screens side by side in the given file.

import process from "node:process";

import { chromium } from "playwright-core";

const [site, file] = process.argv.slice(2);
const SCREEN = { width: 390, height: 780 };

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  chromiumSandbox: process.getuid() !== 0,
  args: ["--no-proxy-server"],
});
const phone = await browser.newPage({ viewport: SCREEN, deviceScaleFactor: 2, isMobile: true, hasTouch: true, colorScheme: "dark", reducedMotion: "reduce" });

await phone.goto(`${site}join`);
await phone.getByLabel("Your name").fill("otter");
await phone.getByRole("button", { name: "Join" }).click();
await phone.locator("#keys button:enabled").first().waitFor();
await phone.keyboard.press("Escape");
for (const [row, word] of ["crane", "pilot"].entries()) {
  await phone.keyboard.type(`${word}\n`);
  await phone.locator("#board [role=img]").nth(row).waitFor();
}
await phone.keyboard.type("spo");
const game = await phone.screenshot();

await phone.keyboard.type("on\n");
await phone.getByRole("link", { name: "Review" }).waitFor();
await phone.goto(`${site}leaderboard?period=day`);
const boards = await phone.screenshot();

const sheet = await browser.newPage({ deviceScaleFactor: 1.5 });
const images = [game, boards].map(
  (image) => `<img src="data:image/png;base64,${image.toString("base64")}" width="${SCREEN.width}" style="border-radius: 20px">`,
);
await sheet.setContent(`<main style="display: inline-flex; gap: 16px">${images.join("")}</main>`);
await sheet.locator("main").screenshot({ path: file, omitBackground: true });
await browser.close();
