// What the playground keeps: drafts, their fields, links and the history.
import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { newContext, says } from "./browser.js";
import { click, copied, field, fill, inPlayground, losing, rules, settled, site, take, write } from "./playground.js";

const shows = (page, name) => page.locator("#picture text", { hasText: name }).waitFor();
const linkOf = (draft) => `${site}#spec=${gzipSync(JSON.stringify(draft)).toString("base64url")}`;
const linked = linkOf({ text: take("Linked"), params: {}, set: {} });

async function drafts(page) {
  await page.click("#browse");
  const titles = await page.locator("#shelves section >> nth=0").locator("strong").allTextContents();
  await page.click("#close");
  return titles.map((title) => title.split(" · ")[0]).sort();
}

async function newTab(context, url = site) {
  const tab = await context.newPage();
  await tab.goto(url);
  await settled(tab);
  return tab;
}

async function append(page, text) {
  await page.click(".cm-content");
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.insertText(text);
  await settled(page);
}

inPlayground("a link holds the spec as text, and no draft is lost to it or to a reload", async (page, context) => {
  const markup = "<img src=x onerror=alert(1)>";
  await write(page, take(markup));
  const link = await copied(page, "#share");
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
});

// Firefox logs the broken stream, so the console is not watched.
test("a link that is cut short says so", async (running) => {
  const context = await newContext();
  running.after(() => context.close());
  const page = await newTab(context);
  const [dialog] = await Promise.all([page.waitForEvent("dialog"), page.evaluate((url) => void setTimeout(() => location.assign(url), 100), linked.slice(0, -6))]);
  assert.match(dialog.message(), /cut short/);
  await dialog.accept();
});

inPlayground("a game that another tab replaces is still kept", async (page, context) => {
  await write(page, take("First"));
  await write(await newTab(context), take("Second"));
  await page.bringToFront();
  await page.goto(linked);
  await shows(page, "Linked");
  assert.deepEqual(await drafts(page), ["First", "Linked", "Second"]);
});

inPlayground("two tabs that have one draft each keep their own", async (page, context) => {
  await write(page, take("Both"));
  await append(await newTab(context), "\nplay: misere");
  await page.bringToFront();
  await click(page, "#new");
  assert.deepEqual(await drafts(page), ["Both", "Both"]);
});

inPlayground("a link stays in the address until it is changed, and Back returns to what was before", async (page) => {
  await write(page, take("Mine"));
  await page.goto(linked);
  await shows(page, "Linked");
  assert.equal(page.url(), linked);
  await append(page, "\nplay: misere");
  assert.equal(page.url(), site);
  await page.reload();
  await settled(page);
  assert.deepEqual(await losing(page), [1, 4]);
  await page.evaluate(() => history.back());
  await page.locator("#picture .lose", { hasText: "6" }).waitFor();
  await page.evaluate(() => history.back());
  await shows(page, "Mine");
});

inPlayground("a field is kept at once", async (page, context) => {
  await fill(page, "n", "13");
  assert.equal(await field(await newTab(context), "n").inputValue(), "13");
});

inPlayground("a change of language leaves what can be undone", async (page) => {
  const before = await rules(page);
  await append(page, "play: misere");
  await click(page, "#lang");
  await page.click(".cm-content");
  await page.keyboard.press("ControlOrMeta+Z");
  assert.equal(await rules(page), before);
});

inPlayground("with no room to keep a draft, a reload still warns of it", async (page) => {
  await page.evaluate(() => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        for (;;) localStorage.setItem(`filler ${localStorage.length}`, "x".repeat(size));
      } catch { /* A smaller one may fit. */ }
    }
  });
  await write(page, take("Unkept"));
  page.on("dialog", (dialog) => dialog.accept());
  await page.reload();
  await shows(page, "Unkept");
  assert.ok(await page.isVisible("#unsaved"));
  assert.ok(await page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true }))));
});

inPlayground("a draft and a link of version 0.1 open whole", async (page, context) => {
  const draft = { text: "use: bash\nname: Old\nfigures: {row: {view: strip}}", file: "old.yaml", params: { n: "9" }, figure: "row", set: { show: "grundy" } };
  const key = "gamegraph:draft:1-0.5";
  await page.evaluate(([name, kept]) => localStorage.setItem(name, JSON.stringify(kept)), [key, { key, draft, time: 1 }]);
  for (const url of [site, linkOf(draft)]) {
    const tab = await newTab(context, url);
    await says(tab, "#picture svg", /Old[^]*9\s*g?=?1/);
    assert.equal(await tab.locator("#picture .edge").count(), 0);
  }
});

inPlayground("Back returns to the rules that were pasted over", async (page) => {
  await write(page, take("First"));
  await write(page, take("Second"));
  await page.evaluate(() => history.back());
  await shows(page, "First");
});

inPlayground("typing over most of a game leaves it as a draft", async (page) => {
  await write(page, take("Mine"));
  for (const key of ["ControlOrMeta+Home", "End", "ControlOrMeta+Shift+End", "r"]) await page.keyboard.press(key);
  assert.deepEqual(await drafts(page), ["Mine", "Miner"]);
});

inPlayground("a game of the gallery changes its language, and a reload stays at its tab", async (page) => {
  await page.click("#browse");
  await click(page, 'li[title="bash"] button');
  await click(page, "#explain-tab");
  await click(page, "#lang");
  await page.reload();
  await page.locator("#explain").getByText("Bash game").waitFor();
}, { locale: "zh-CN" });
