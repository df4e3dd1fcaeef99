// Uses the playground, as `make web` built it, from a subfolder of a server of its own.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after, test } from "node:test";
import { browser, says } from "./browser.js";

const FOLDER = "/some/folder/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const server = createServer(({ url }, response) => {
  const file = url.slice(FOLDER.length) || "index.html";
  readFile(join("target/web", file)).then(
    (bytes) => response.setHeader("Content-Type", TYPES[extname(file)] ?? "application/octet-stream").end(bytes),
    () => response.writeHead(404).end(),
  );
});
await once(server.listen(0, "127.0.0.1"), "listening");
after(() => server.close());
const site = `http://127.0.0.1:${server.address().port}${FOLDER}`;

const settled = (page) => page.waitForSelector('body[aria-busy="false"]');

/** A test that also fails on any message in the console, and on any request outside the folder. */
function inPlayground(name, use, device = {}) {
  test(name, async () => {
    const context = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"], ...device });
    const faults = [];
    context.on("console", (message) => faults.push(message.text()));
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("request", (request) => request.url().startsWith(site) || request.url().startsWith("blob:") || faults.push(request.url()));
    const page = await context.newPage();
    await page.goto(site);
    await settled(page);
    await use(page, context);
    assert.deepEqual(faults, []);
    await context.close();
  });
}

async function write(page, text, { wait = true } = {}) {
  await page.click(".cm-content");
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.insertText(text);
  if (wait) await settled(page);
}

async function click(page, selector) {
  await page.click(selector);
  await settled(page);
}

async function downloaded(page, format) {
  await page.selectOption("#format", format);
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
  return readFile(await download.path());
}

const losing = async (page) => (await page.locator("#picture .lose").allTextContents()).map(Number).sort((a, b) => a - b);
const rules = (page) => page.locator(".cm-content").innerText();
const take = (name) => `name: ${name}\nstate: {n: 6}\nmoves: [{for: "k in [1, 2]", if: k <= n, set: {n: n - k}}]`;

inPlayground("a game of one's own becomes a file in each format", async (page) => {
  assert.deepEqual(await losing(page), [0, 4, 8]);
  await write(page, take("Mine"));
  assert.deepEqual(await losing(page), [0, 3, 6]);
  await says(page, "#summary", /The first player loses/);
  const png = await downloaded(page, "png");
  const width = Number(await page.getAttribute("#picture svg", "width"));
  assert.equal(png.toString("latin1", 1, 4), "PNG");
  assert.ok(Math.abs(png.readUInt32BE(16) - 2 * width) <= 2);
  for (const [format, start] of [["svg", /^<svg/], ["tikz", /tikzpicture/], ["dot", /digraph/]]) {
    assert.match(String(await downloaded(page, format)), start);
  }
  await page.click("#copy");
  await page.getByText("Copied.").waitFor();
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /digraph/);
});

inPlayground("a mistake is marked where it is, and the last figure stays", async (page) => {
  await write(page, 'state: {石子: 3}\nmoves: [{label: "😀", if: 石子 > 0, set: {石子: 石头 - 1}}]');
  await says(page, ".cm-lintRange-error", /^石头$/);
  await says(page, "#messages", /^Line 2: unknown name/);
  assert.deepEqual(await losing(page), [0, 4, 8]);
  // That figure is of other rules, so it is not what gets downloaded.
  await page.click("#download");
  await page.getByText("That did not work: unknown name").waitFor();
});

inPlayground("keys and values are completed", async (page) => {
  await write(page, "use: nim\nfigure:");
  await page.keyboard.press("Enter");
  for (const [typed, offer] of [["vie", "view"], ["strat", "strategy"]]) {
    await page.keyboard.type(typed);
    await page.locator(".cm-tooltip-autocomplete").getByText(offer, { exact: true }).click();
  }
  assert.match(await rules(page), /\n {2}view: strategy$/);
});

inPlayground("Tab passes through the editor and changes nothing", async (page) => {
  const before = await rules(page);
  for (let press = 0; press < 20 && await page.evaluate(() => document.activeElement.id) !== "download"; press++) await page.keyboard.press("Tab");
  assert.deepEqual([await page.evaluate(() => document.activeElement.id), await rules(page)], ["download", before]);
});

inPlayground("a game from the gallery is changed, tabulated, audited and played", async (page) => {
  await page.click("#browse");
  await page.fill("#filter", "bash");
  await click(page, 'li[title="bash"] button');
  await page.getByLabel("m", { exact: true }).fill("4");
  await page.locator("#settings select:has([value=grid])").selectOption("strip");
  await settled(page);
  assert.deepEqual(await losing(page), [0, 5, 10]);
  assert.equal(await page.locator("#picture .edge").count(), 0);
  await click(page, "#picture .lose >> text=10");
  const frame = page.frameLocator("iframe");
  await frame.getByText("After every move, the opponent can force a win.").waitFor();
  await frame.locator("#second").click();
  await says(frame, "#log", /^Computer/);
  await page.keyboard.press("Escape");
  await page.locator("#play-tab").press("ArrowRight");
  await settled(page);
  await says(page, "#table", /outcome L W W W W L W W W W {2}L/);
  await click(page, "#audit-tab");
  await says(page, "#audit", /The audit passed/);
});

inPlayground("every recipe works beside the starter", async (page) => {
  const keys = (text) => text.split(/\n(?=\w)/).map((entry) => [entry.split(":")[0], entry]);
  const starter = keys((await rules(page)).replace(/^#.*\n/gm, "")).filter(([key]) => ["state", "moves"].includes(key));
  for (const recipe of await page.locator("#recipes dd").allTextContents()) {
    const entries = new Map([...(recipe.startsWith("graph") ? [] : starter), ...keys(recipe)]);
    await write(page, [...entries.values()].join("\n").replace("stones: n}", "stones: 10}"));
    assert.deepEqual(await page.locator("#messages .error").allTextContents(), [], recipe);
  }
});

inPlayground("DOT and edge lists are opened", async (page) => {
  for (const [name, text] of [["drawn.dot", "digraph { 2 -> 1 -> 0 }"], ["edges.csv", "\ufefffrom,to\r\n2,1\r\n1,0\r\n"]]) {
    await page.setInputFiles("#file", { name, mimeType: "text/plain", buffer: Buffer.from(text) });
    await page.locator("#picture text", { hasText: name.split(".")[0] }).waitFor();
    assert.deepEqual(await losing(page), [0, 2]);
  }
});

inPlayground("work that never ends can be stopped, or typed over", async (page) => {
  const endless = "state: {n: 0}\nmoves: [{if: sum(i % 7 for i in range(n % 2 + 1000000)) > 0, set: {n: n + 1}}]";
  await write(page, endless, { wait: false });
  await click(page, "#stop");
  await says(page, "#status", /Stopped/);
  await page.click("#again");
  await page.waitForSelector("#stop");
  await write(page, take("After"));
  assert.deepEqual(await losing(page), [0, 3, 6]);
});

inPlayground("a link holds the spec as text, and no draft is lost to it or to a reload", async (page, context) => {
  const markup = "<img src=x onerror=alert(1)>";
  await write(page, take(markup));
  await page.click("#share");
  await page.getByText("The link is copied.").waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await write(page, take("Draft"));
  await page.reload();
  await settled(page);
  assert.match(await rules(page), /Draft/);

  const other = await context.newPage();
  for (const tab of [other, page]) {
    await tab.goto(link);
    await tab.locator("#picture text", { hasText: markup }).waitFor();
    assert.equal(await tab.locator("main img[src]").count(), 0);
  }
  await write(page, take("Changed"));
  await page.click("#browse");
  assert.equal(await page.locator(".card", { hasText: /name: (Draft|Changed)/ }).count(), 2);

  const [dialog] = await Promise.all([other.waitForEvent("dialog"), other.evaluate((url) => { location.href = url; }, link.slice(0, -6))]);
  assert.match(dialog.message(), /cut short/);
  await dialog.accept();
});

inPlayground("it fits a phone, in the dark and in Chinese", async (page) => {
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  await says(page, "#picture svg", /必败/);
  await write(page, "use: nim");
  assert.doesNotMatch(await page.textContent("#summary"), /heap \d/);
  await write(page, "state: {n: m}\nmoves: []");
  await says(page, "#messages strong >> nth=0", /^第 \d 行：[^a-z]*\w+[^a-z]*$/);
}, { viewport: { width: 360, height: 700 }, colorScheme: "dark", locale: "zh-CN", hasTouch: true, isMobile: true });
