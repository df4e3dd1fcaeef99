// Makes moves by clicking the picture of a position, in the HTML page.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { says } from "./browser.js";
import { onPage, touch, yours } from "./page.js";

onPage("a board is drawn and played on past the figure", "use: tic-tac-toe", async (page) => {
  await page.click("#play");
  await touch(page, 0.8, 0.2);
  assert.deepEqual(await yours(page), ["You: X at (0, 2)"]);
  // Only the centre holds the draw against a corner.
  await says(page, "#heading", /^\.\.X\/\.O\.\/\.\.\.$/);
  assert.equal(await page.locator("#board circle").count(), 1);
  await touch(page, 0.5, 0.5);
  await says(page, "#status", /No move is made there/);
});

onPage("a line of dots and boxes is drawn by a click", "use: dots-and-boxes", async (page) => {
  await page.click("#play");
  await touch(page, 0.5, 0.5);
  assert.deepEqual(await yours(page), ["You: line (1, 2)"]);
});

onPage("a bite of Chomp takes one click", "use: chomp", async (page) => {
  await page.click("#play");
  await touch(page, 0.6, 0.5);
  assert.deepEqual(await yours(page), ["You: bite (1, 2)"]);
});

onPage("a domino takes two", "use: cram\nparams: {height: 3, width: 3}\ncanonical: {}", async (page) => {
  await page.click("#play");
  await touch(page, 0.5, 0.5);
  assert.equal(await page.locator("#moves button").count(), 4);
  await touch(page, 0.5, 0.2);
  assert.equal((await yours(page)).length, 1);
});

onPage("a board stays as it lies under `canonical`, and the figure follows it", "use: tic-tac-toe-symmetric", async (page) => {
  await page.click("#play");
  const marked = new Set();
  for (const [row, column, board] of [[0, 0, "X../.O./..."], [0, 2, "..X/.O./..."], [2, 0, ".../.O./X.."], [2, 2, ".../.O./..X"]]) {
    await touch(page, 0.2 + 0.3 * column, 0.2 + 0.3 * row);
    assert.deepEqual([await yours(page), await page.textContent("#heading")], [[`You: X at (${row}, ${column})`], board]);
    marked.add(await page.getAttribute(".node.here", "id"));
    await page.click("#undo");
  }
  assert.equal(marked.size, 1);
});

onPage("heaps that are sorted say so", "use: nim-sorted\nfigure: {heaps: heaps}", async (page) => {
  await page.click("#play");
  await touch(page, 0.8, 0.6);
  await says(page, "#status", /rearranged/);
});

/** Plays a game through. At each turn it clicks each legal pit, which must then have been sown, or else nothing. */
async function sowsEachPit(page, side, mustPlay) {
  await page.click(side === "South" ? "#play" : "#second");
  let clicks = 0;
  for (let turn = 0; await page.locator("#moves button").count(); turn++) {
    const pits = (await page.locator("#moves button").allTextContents()).map((text) => Number(text.match(/pit (\d)/)[1]));
    const before = (await yours(page)).length;
    for (const pit of pits) {
      await (side === "South" ? touch(page, (pit - 0.5) / 3, 0.7) : touch(page, (3.5 - pit) / 3, 0.3));
      const made = (await yours(page)).slice(before);
      assert.deepEqual(made.map((text) => text.slice(0, 10)), made.length || mustPlay ? [`You: pit ${pit}`] : []);
      await (made.length ? page.click("#undo") : page.click("#fit").then(() => page.click("#colours")));
      clicks++;
    }
    await page.locator("#moves button").nth(turn % pits.length).click();
  }
  assert.ok(clicks >= 3);
}

const kalah = readFileSync("specs/points/kalah.yaml", "utf8").replace("seeds: 2", "seeds: 3");
for (const side of ["South", "North"]) {
  onPage(`${side} sows the pit that is clicked`, kalah, (page) => sowsEachPit(page, side, true));
  onPage(`with no \`click\`, ${side} sows no other`, kalah.replace(/ *click: .*\n/, ""), (page) => sowsEachPit(page, side, false));
}

onPage("a `click` is not taken for a board that another spec draws", 'use: kalah\nfigure: {board: "[south, north]"}', async (page) => {
  await page.click("#play");
  await touch(page, 0.17, 0.7);
  assert.deepEqual(await yours(page), []);
});

/** Each has a spec, where to click as shares of the picture, and the move that this makes. */
const clicks = {
  "a column, at its top": ["use: connect-four", [[0.6, 0.25]], "column 3"],
  "the lowest stone to take": ["use: nim\nparams: {start: [1, 4]}\nfigure: {heaps: heaps}", [[0.7, 0.27]], "heap 2 to 2"],
  "a stone in each of two heaps": ["use: wythoff\nparams: {n: 2}\nfigure: {view: graph, heaps: '[a, b]'}", [[0.3, 0.2], [0.7, 0.2]], "take 1 from both"],
  "one pin, chosen twice": ["use: kayles\nparams: {n: 5}", [[0.33, 0.5], [0.33, 0.5]], "5 to 1 + 3"],
  "two pins": ["use: kayles\nparams: {n: 5}", [[0.5, 0.5], [0.67, 0.5]], "5 to 2 + 1"],
  "a pin of a second row": ["use: kayles\nparts: [2, 3]", [[0.87, 0.5], [0.87, 0.5]], "3 to 2 + 0"],
  "an edge that holds others up": ["use: hackenbush\nstate: {edges: '[(0, 1), (1, 2), (2, 3)]'}\ncover: []", [[0.5, 0.5]], "erase 1-2"],
  "a vertex": ["state: {at: 0}\nmoves: [{for: 'k in [1, 2]', if: at + k < 3, set: {at: at + k}, label: 'to {at + k}'}]\n"
    + "figure: {drawing: {edges: '[(0, 1), (1, 2)]', mark: at, at: {0: [0, 0], 1: [1, 0], 2: [2, 0]}}}", [[0.5, 0.5]], "to 1"],
  "a cell of a board of one row": ["state: {row: \"'ab'\"}\nmoves: [{if: len(row) > 1, set: {row: 'row[1:]'}, click: '(0, 0)', label: left},\n"
    + "  {if: len(row) > 1, set: {row: 'row[:1]'}, click: '(0, 1)', label: right}]\nfigure: {board: row}", [[0.7, 0.5]], "right"],
  "a piece, and then where it goes": ["use: hexapawn", [[0.5, 0.8], [0.5, 0.5]], "b1 to b2"],
};
for (const [name, [spec, places, move]] of Object.entries(clicks)) {
  onPage(`a move is made on ${name}`, spec, async (page) => {
    await page.click("#play");
    for (const place of places) {
      assert.deepEqual(await yours(page), []);
      await touch(page, ...place);
    }
    assert.deepEqual(await yours(page), [`You: ${move}`]);
  });
}

onPage("dominoes that could lie in two ways are one piece", "use: cram\nstate: {board: \"['##.#', '##.#', '....']\"}", async (page) => {
  const sides = await page.locator("#board rect[rx='2.6']").evaluateAll((tiles) => tiles.map((tile) => ["width", "height"].map((side) => Math.round(tile.getAttribute(side) / 14))));
  assert.ok(sides.some(([width, height]) => width === 2 && height === 2));
  assert.deepEqual(sides.filter(([width]) => width === 1).at(-1), [1, 2]);
});
