// What the tests of the HTML page share. notes.rs runs them, with the program's path in GAMEGRAPH.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { isFirefox, newContext, scratch } from "./browser.js";

/**
 * A test on the page of a spec, which also fails on any message in the console and any request off the disk.
 * `use` is also given a function that draws the page again, from another spec.
 */
export function onPage(name, spec, use, { open = "game.html", ...device } = {}) {
  test(name, { timeout: 120_000, skip: isFirefox && device.colorScheme !== undefined }, async (running) => {
    const folder = mkdtempSync(join(scratch, "test-"));
    const render = (text) => {
      writeFileSync(join(folder, "game.yaml"), text);
      execFileSync(process.env.GAMEGRAPH, ["render", ".", "-f", "html,svg"], { cwd: folder, stdio: "pipe" });
    };
    render(spec);
    const context = await newContext({ offline: true, ...device });
    running.after(() => context.close());
    const page = await context.newPage();
    const faults = [];
    page.on("console", (message) => faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => request.url().startsWith(pathToFileURL(folder).href) || request.url() === "data:," || faults.push(request.url()));
    await page.goto(pathToFileURL(join(folder, "out", open)).href);
    await use(page, render);
    assert.deepEqual(faults, []);
  });
}

export const node = (page, label) => page.locator("#stage .node").filter({ has: page.getByText(label, { exact: true }) });
export const labels = async (page, selector) => (await page.locator(`#stage ${selector}`).allTextContents()).sort();
export const bash = (n, more = "") => `use: bash\nparams: {n: ${n}}\n${more}`;

/** Clicks the board at these shares of its width and height. */
export async function touch(page, across, down, options) {
  const { x, y, width, height } = await page.locator("#board rect").first().boundingBox();
  await page.mouse.click(x + across * width, y + down * height, options);
}
export const yours = (page) => page.locator("#log li", { hasText: "You" }).allTextContents();
