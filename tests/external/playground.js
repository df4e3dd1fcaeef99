// What the tests of the playground share. It is served as `make web` built it, from a subfolder of a server of their own.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile, readdir, rm } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { downloadsPath, isFirefox, newContext } from "./browser.js";

const FOLDER = "/some/folder/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
/** The files that the server is to act as if it lacked. */
export const missing = new Set();
const server = createServer(({ url }, response) => {
  const file = url.slice(FOLDER.length) || "index.html";
  readFile(join("target/web", missing.has(file) ? "nothing" : file)).then(
    (bytes) => response.setHeader("Content-Type", TYPES[extname(file)] ?? "application/octet-stream").end(bytes),
    () => response.writeHead(404).end(),
  );
});
await once(server.listen(0, "127.0.0.1"), "listening");
after(() => server.close());
export const site = `http://127.0.0.1:${server.address().port}${FOLDER}`;

export const settled = (page) => page.waitForSelector('body[aria-busy="false"]');

/** A test that also fails on any message in the console, and on any request outside the folder. */
export function inPlayground(name, use, device = {}) {
  test(name, { timeout: 120_000, skip: isFirefox && device.colorScheme !== undefined }, async (running) => {
    const context = await newContext(device);
    running.after(() => context.close());
    // What is copied is kept in the page, as a test cannot read every browser's clipboard.
    await context.addInitScript(() => {
      if (!navigator.clipboard) return;
      navigator.clipboard.write = async ([item]) => void (window.copied = await (await item.getType(item.types[0])).text());
    });
    const faults = [];
    context.on("console", (message) => faults.push(message.text()));
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("request", (request) => request.url().startsWith(site) || /^(blob|data):/.test(request.url()) || faults.push(request.url()));
    const page = await context.newPage();
    await page.goto(site);
    await settled(page);
    await use(page, context);
    assert.deepEqual(faults, []);
  });
}

export async function write(page, text, { wait = true } = {}) {
  await page.click(".cm-content");
  await page.keyboard.press("ControlOrMeta+A");
  await page.locator(".cm-content").evaluate((editor, pasted) => {
    const event = Object.defineProperty(new Event("paste", { bubbles: true }), "clipboardData", { value: { getData: () => pasted } });
    editor.dispatchEvent(event);
  }, text);
  if (wait) await settled(page);
}

export async function click(page, selector) {
  await page.click(selector);
  await settled(page);
}

/** Firefox does not tell of a download, so the file is waited for, and taken away. */
async function arrived() {
  for (;;) {
    await setTimeout(100, undefined, { ref: false });
    const names = await readdir(downloadsPath);
    const bytes = names.length === 1 && !names[0].endsWith(".part") ? await readFile(join(downloadsPath, names[0])).catch(() => []) : [];
    if (bytes.length) return rm(join(downloadsPath, names[0])).then(() => bytes);
  }
}

export async function downloaded(page, format, button = "#download") {
  await page.selectOption("#format", format);
  if (isFirefox) return page.click(button).then(arrived);
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(button)]);
  return readFile(await download.path());
}

export const losing = async (page) => (await page.locator("#picture .lose").allTextContents()).map(Number).sort((a, b) => a - b);
export const rules = (page) => page.locator(".cm-content").innerText();
export const take = (name) => `name: ${name}\nstate: {n: 6}\nmoves: [{for: "k in [1, 2]", if: k <= n, set: {n: n - k}}]`;
export const field = (page, name) => page.getByLabel(name, { exact: true }).filter({ visible: true });

export async function fill(page, name, value) {
  await field(page, name).fill(value);
  await settled(page);
}

export async function copied(page, button) {
  await page.evaluate(() => delete window.copied);
  await page.click(button);
  return (await page.waitForFunction(() => window.copied)).jsonValue();
}
