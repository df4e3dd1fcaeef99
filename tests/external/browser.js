// A headless browser and a scratch folder, until the tests end. It is Chromium, or Firefox if BROWSER says `firefox`.
// The program is BROWSER_PATH, or else the first of its names on the PATH.
// Playwright is held at 1.64, as later ones send Firefox a command that it does not know (as of Firefox 157).
import assert from "node:assert/strict";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import { chromium, firefox } from "playwright-core";

export const isFirefox = process.env.BROWSER === "firefox";
const names = isFirefox ? ["firefox", "firefox-esr"] : ["chromium", "chromium-browser", "google-chrome"];
const candidates = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
const executablePath = process.env.BROWSER_PATH ?? candidates.find(existsSync);
assert.ok(executablePath, `install ${names[0]}, or put its path in BROWSER_PATH`);
export const scratch = mkdtempSync(join(tmpdir(), "gamegraph-"));
export const downloadsPath = mkdtempSync(join(scratch, "downloads-"));
export const browser = await (isFirefox ? firefox.launch({ channel: "moz-firefox", executablePath, downloadsPath }) : chromium.launch({ executablePath }));
after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

/** A stock Firefox cannot be told to take a colour scheme, and has no phone to act as. */
export function newContext(device = {}) {
  const { viewport, locale, hasTouch } = device;
  return browser.newContext(isFirefox ? { viewport, locale, hasTouch } : device);
}

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export const says = async (page, selector, pattern) => assert.match(await page.locator(selector).textContent(), pattern);
