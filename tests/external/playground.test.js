// Uses the playground in a browser, as a student would.
import assert from "node:assert/strict";
import { test } from "node:test";
import { unzipSync } from "fflate";
import { newContext, says } from "./browser.js";
import { click, copied, downloaded, field, fill, inPlayground, losing, missing, rules, settled, site, take, write } from "./playground.js";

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
  assert.match(await copied(page, "#copy"), /digraph/);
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
  assert.deepEqual(await page.locator("#table tr >> nth=1").locator("td").allTextContents(), [..."LWWWWLWWWWLWW"]);
  await click(page, "#audit-tab");
  await says(page, "#audit", /The audit passed/);
});

inPlayground("every recipe works beside the starter", async (page) => {
  const keys = (text) => text.split(/\n(?=\w)/).map((entry) => [entry.split(":")[0], entry]);
  const starter = keys((await rules(page)).replace(/^#.*\n/gm, "")).filter(([key]) => ["state", "moves"].includes(key));
  for (const recipe of await page.locator("#recipes dd").allTextContents()) {
    const entries = new Map([...(recipe.startsWith("graph") ? [] : starter), ...keys(recipe)]);
    await write(page, [...entries.values()].join("\n").replace("stones: n}", "stones: 10}"));
    assert.deepEqual(await page.locator("#messages .error, #field-messages .error").allTextContents(), [], recipe);
  }
});

inPlayground("DOT and edge lists are opened", async (page) => {
  for (const [name, text] of [["drawn.dot", "digraph { 2 -> 1 -> 0 }"], ["edges.csv", "\ufefffrom,to\r\n2,1\r\n1,0\r\n"], ["wide.txt", Buffer.from("\ufeff2 -> 1 -> 0", "utf16le")]]) {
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
  await page.click("#download");
  await page.click("#stop");
  await page.click("#again");
  await page.waitForSelector("#stop");
  await write(page, take("After"));
  assert.deepEqual(await losing(page), [0, 3, 6]);
});

inPlayground("it fits a phone, in the dark and in Chinese", async (page) => {
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  await says(page, "#picture svg", /必败/);
  await write(page, "use: nim");
  assert.doesNotMatch(await page.textContent("#summary"), /heap \d/);
  await write(page, "state: {n: m}\nmoves: []");
  await says(page, "#messages strong >> nth=0", /^第 \d 行：[^a-z]*\w+[^a-z]*$/);
}, { viewport: { width: 360, height: 700 }, colorScheme: "dark", locale: "zh-CN", hasTouch: true, isMobile: true });

const cells = (page, row) => page.locator(`#table tr >> nth=${row}`).locator("th, td").allTextContents();

inPlayground("a table is a list until it has coordinates, and is what gets copied", async (page) => {
  await write(page, "use: nim");
  await click(page, "#table-tab");
  assert.equal(await page.locator("#table tr").count(), 1 + 2 * 3 * 4);
  await fill(page, "Only where", "heaps[0] == 1");
  await fill(page, "Across (x)", "heaps[2]");
  await fill(page, "Down (y)", "heaps[1]");
  await fill(page, "Show", "grundy");
  assert.deepEqual(await cells(page, 3), [2, ...[0, 1, 2, 3].map((heap) => 1 ^ 2 ^ heap)].map(String));
  assert.match(String(await downloaded(page, "csv")), /\n2,3,2,1,0\n/);
  await page.selectOption("#format", "md");
  assert.match(await copied(page, "#copy"), /\| 2 +\| +3 \| +2 \|/);
});

inPlayground("a cell stands under its heading in Chinese", async (page) => {
  await write(page, "use: wythoff");
  await click(page, "#table-tab");
  const left = async (row, selector) => (await page.locator(`#table tr >> nth=${row}`).locator(selector).last().boundingBox()).x;
  assert.equal(await left(1 + 12, ".loss"), await left(0, "th:text-is('20')"));
}, { locale: "zh-CN" });

inPlayground("a position is explained, formulas are found, ranges are audited and a problem is answered", async (page) => {
  await click(page, "#explain-tab");
  await fill(page, "Position", "stones=8");
  await says(page, "#explain", /mex\{1, 2, 3\} = 0/);
  await click(page, "#audit-tab");
  await write(page, `${await rules(page)}\nclaims: {Fours lose: lose == (stones % 4 == 0)}`);
  await field(page, "Prove for every size").check();
  await page.locator("#audit").getByText("proved for any stones").waitFor();
  await field(page, "Look for a formula").check();
  await page.locator("#audit pre", { hasText: "stones % 4" }).waitFor();
  await field(page, "Look for a formula").uncheck();
  await fill(page, "n", "1..9");
  await says(page, "#audit", /9 games/);
  await write(page, "use: bash\njudge: {input: {n: 1..9, m: 1..3}, output: \"{'first' if win else 'second'}\"}");
  await click(page, "#judge-tab");
  await fill(page, "Input", "8 3");
  await says(page, "#judge", /^second/);
});

inPlayground("frames are had one by one, or all at once", async (page) => {
  await write(page, "use: bash\nparams: {n: 4}\nfigure: {view: steps}");
  await page.selectOption("[name=frames]", "separate");
  await settled(page);
  await page.click("#later");
  await says(page, "#frame", /2 of 3/);
  const second = String(await downloaded(page, "svg"));
  const all = unzipSync(await downloaded(page, "svg", "#download-all"));
  assert.deepEqual(Object.keys(all), ["Bash game.1.svg", "Bash game.2.svg", "Bash game.3.svg"]);
  assert.equal(Buffer.from(all["Bash game.2.svg"]).toString(), second);
});

inPlayground("a PNG has the size that the settings give it", async (page) => {
  const png = async (settings) => {
    await write(page, `use: bash\nparams: {n: 30}\nfigure: {${settings}}`);
    return downloaded(page, "png");
  };
  const width = (file) => file.readUInt32BE(16);
  assert.ok(Math.abs(width(await png("scale: 3")) - 3 * width(await png("scale: 1"))) < 3);
  const boxed = width(await png("width: 600px"));
  assert.ok(boxed > 500 && boxed <= 600, String(boxed));
  const file = await png("width: 10cm, scale: 4");
  const metres = width(file) / file.readUInt32BE(file.indexOf("pHYs") + 4);
  assert.ok(metres > 0.09 && metres <= 0.1, String(metres));
  assert.ok(await page.evaluate((bytes) => createImageBitmap(new Blob([new Uint8Array(bytes)])).then(Boolean), [...file]));
});

inPlayground("a file that is not UTF-8 is read as its user chooses", async (page) => {
  // 甲 and 乙 in GBK.
  await page.setInputFiles("#file", { name: "a.txt", mimeType: "text/plain", buffer: Buffer.from([0xbc, 0xd7, 0x20, 0xd2, 0xd2]) });
  await page.locator("#encodings").getByText("甲 乙").click();
  await page.locator("#picture .lose", { hasText: "乙" }).waitFor();
});

inPlayground("a spec is opened with the files that it names", async (page) => {
  const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await page.setInputFiles("#file", [file("edges.txt", "2 -> 1 -> 0"), file("mine.yaml", "graph: edges.txt\nplay: misere")]);
  await page.locator("#picture text", { hasText: "mine" }).waitFor();
  assert.deepEqual(await losing(page), [1]);
});

inPlayground("pasted text is not read as the last file's format", async (page) => {
  await page.click("#browse");
  await click(page, 'li[title="nim"] button');
  await write(page, "digraph { 2 -> 1 -> 0 }");
  assert.deepEqual(await losing(page), [0, 2]);
});

inPlayground("a failed claim is marked, and no old verdict outlasts its rules", async (page) => {
  await click(page, "#audit-tab");
  await write(page, `${take("Claimed")}\nclaims: {Even loses: lose == (n % 2 == 0)}`);
  await says(page, ".cm-lintRange-error >> nth=0", /^lose/);
  await says(page, "#audit", /^The audit failed[^]*Line 4: the claim/);
  assert.doesNotMatch(await page.textContent("#audit"), /<game>|\^\^/);
  await write(page, take("Passes"));
  await write(page, "state: {n: 0}\nmoves: [{if: sum(i for i in range(n % 2 + 1000000)) > 0, set: {n: n + 1}}]", { wait: false });
  await page.waitForSelector("#stop");
  assert.ok(await page.locator("#audit").evaluate((panel) => Number(getComputedStyle(panel).opacity)) < 0.5);
  await click(page, "#stop");
  await says(page, "#audit", /^$/);
});

inPlayground("a bad value blames its field, and a mistake in the rules does not", async (page) => {
  for (const value of ["abc", "[1", "1..9"]) {
    await fill(page, "n", value);
    assert.ok((await page.textContent("#field-messages")).startsWith(`With n = ${value}: `));
    assert.deepEqual([await field(page, "n").getAttribute("aria-invalid"), await page.locator(".cm-lintRange-error").count()], ["true", 0]);
  }
  await fill(page, "n", "12");
  await write(page, (await rules(page)).replace("stones - take", "stone - take"));
  await says(page, "#field-messages", /^$/);
  await says(page, "#messages", /unknown name/);
});

inPlayground("a hint's setting can be typed as it is written", async (page) => {
  await page.click("#more summary");
  await fill(page, "Other settings", "depth: 1; legend=false");
  assert.equal(await page.locator("#picture .node").count(), 4);
});

inPlayground("a wide figure is zoomed", async (page) => {
  await fill(page, "n", "60");
  const width = async () => (await page.locator("#picture svg").boundingBox()).width;
  const fitted = await width();
  await page.click("#larger");
  assert.ok(await width() > 1.4 * fitted);
  await page.click("#fit");
  assert.equal(await width(), fitted);
});

inPlayground("a slide stands on its own paper in the dark", async (page) => {
  await write(page, "use: bash\nfigure: {style: slide}");
  assert.equal(await page.locator("#picture svg").evaluate((svg) => getComputedStyle(svg).backgroundColor), "rgb(255, 255, 255)");
}, { colorScheme: "dark" });

inPlayground("a figure that would freeze the page is held back, and can be downloaded", async (page) => {
  await fill(page, "n", "10000");
  assert.equal(await page.locator("#picture .node").count(), 0);
  await says(page, "#picture", /Show it anyway/);
  await says(page, "#summary", /The first player loses/);
  assert.equal(String(await downloaded(page, "svg")).match(/class="node/g).length, 10001);
});

for (const file of ["gamegraph.wasm", "worker.js"]) {
  test(`it says so if ${file} cannot be loaded, and tries again`, async (running) => {
    const context = await newContext();
    running.after(() => missing.clear() ?? context.close());
    const page = await context.newPage();
    missing.add(file);
    await page.goto(site);
    await page.getByText("could not be loaded").waitFor();
    missing.clear();
    await page.click("#again");
    await page.waitForSelector("#picture .lose");
  });
}
