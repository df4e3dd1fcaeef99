// Headless Chromium and a scratch folder, until the tests end. The browser is CHROMIUM, or else the first on the PATH.
import assert from "node:assert/strict";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import { chromium } from "playwright-core";

const candidates = process.env.PATH.split(delimiter).flatMap((folder) => (
  ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name))));
const executablePath = process.env.CHROMIUM ?? candidates.find(existsSync);
assert.ok(executablePath, "install Chromium, or put its path in CHROMIUM");
export const browser = await chromium.launch({ executablePath });
export const scratch = mkdtempSync(join(tmpdir(), "gamegraph-"));
after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

export const says = async (page, selector, pattern) => assert.match(await page.locator(selector).textContent(), pattern);
