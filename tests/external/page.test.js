// Uses the HTML page in a browser, as a reader would.
import assert from "node:assert/strict";
import { PHONE, says } from "./browser.js";
import { bash, labels, node, onPage, yours } from "./page.js";

onPage("a game is won by clicking the figure, with the colours hidden until asked", bash(10), async (page) => {
  await page.click("#play");
  assert.deepEqual(await labels(page, ":is(.win, .lose, .winning)"), []);
  assert.doesNotMatch(await page.textContent("#status"), /wins|Grundy/);
  await node(page, "2").click();
  await says(page, "#heading", /^10$/);
  await node(page, "8").click();
  await page.click("#colours");
  assert.deepEqual(await labels(page, ".lose"), ["0", "4", "8"]);
  await node(page, "4").click();
  await node(page, "0").click();
  await says(page, "#status", /You win/);
});

onPage("one slip loses, and can be taken back", bash(6), async (page) => {
  await page.click("#play");
  await node(page, "5").click();
  await says(page, "#status", /Computer: take 1 → 4/);
  await node(page, "2").click();
  await says(page, "#status", /You lose/);
  await page.click("#undo");
  await says(page, "#heading", /^4$/);
});

onPage("a game for points is played to its margin", "use: either-end\nparams: {a: [10, 80, 90, 30]}", async (page) => {
  await says(page, "#status", /Margin 10, with 110 points/);
  await says(page, "#moves .winning", /right \(\+30\)/);
  await page.click("#play");
  await page.getByText("left (+10)").click();
  await says(page, "#status", /Points: you 10, the computer 80/);
  await page.getByText("left (+90)").click();
  await says(page, "#status", /You lose.\nPoints: you 100, the computer 110/);
});

onPage("a position tells its value", "use: domineering\nparams: {height: 2}\nfigure: {view: graph, show: value}", async (page) => {
  await says(page, "#status", /Value \{2\|-1\/2\}/);
});

onPage("play goes on past what is drawn, to a draw", "use: tic-tac-toe\nfigure: {depth: 1}", async (page) => {
  await page.click("#second");
  await page.click("#colours");
  while (await page.locator("#moves button").count()) await page.locator("#moves button:has(.draw)").first().click();
  await says(page, "#status", /It is a draw/);
  await says(page, "#heading", /^([XO]{3}\/?){3}$/);
});

onPage("in misère play the last stone loses", bash(1, "play: misere"), async (page) => {
  await page.click("#play");
  await page.click("#moves button");
  await says(page, "#status", /You lose/);
});

const again = (set) => `players: [A, B]\nstate: {n: 2}\nmoves: [{if: n > 0, set: {n: ${set}}, again: n == 2}]`;
onPage("a player who moves again keeps the turn", again("n - 1"), async (page) => {
  await page.click("#second");
  assert.equal(await page.locator("#log li", { hasText: "Computer" }).count(), 2);
  await says(page, "#status", /You lose/);
});

onPage("a computer that moves again for ever draws", again("n"), async (page) => {
  await page.click("#second");
  await says(page, "#status", /It is a draw/);
});

onPage("hovering lights the moves, and a search finds a position", "use: nim", async (page) => {
  await node(page, "0,1,2").hover();
  assert.deepEqual(await labels(page, ".node.lit"), ["0,0,2", "0,1,0", "0,1,1", "0,1,2"]);
  assert.equal(await page.locator(".edge.lit").count(), 3);
  await says(page, "#tip", /wins · Grundy value 3/);
  await page.fill("#query", "9");
  await says(page, "#status", /No position/);
  await page.fill("#query", "(1, 0, 1)");
  await page.keyboard.press("Enter");
  assert.deepEqual(await labels(page, ".here"), ["1,0,1"]);
});

for (const view of ["graph", "steps", "strip"]) {
  onPage(`the induction goes step by step in a ${view} and moves nothing`, bash(5, `figure: {view: ${view}}`), async (page) => {
    const place = async () => {
      const { x, y, width, height } = await node(page, "5").locator("text").boundingBox();
      return [x, y, width, height].map(Math.round);
    };
    const before = await place();
    await page.click("#steps");
    assert.deepEqual(await place(), before);
    for (const decided of [["0"], ["0", "1", "2", "3"], ["0", "1", "2", "3", "4"]]) {
      assert.deepEqual(await labels(page, ":is(.win, .lose)"), decided);
      await page.keyboard.press("Enter");
    }
    assert.ok(await page.isDisabled("#next"));
  });
}

onPage("it pans, zooms and fits again", "use: nim", async (page) => {
  const box = () => node(page, "1,1,1").boundingBox();
  const first = await box();
  await page.mouse.move(first.x + 9, first.y + 9);
  await page.mouse.down();
  await page.mouse.move(first.x + 59, first.y + 9, { steps: 2 });
  await page.mouse.up();
  assert.equal(Math.round((await box()).x - first.x), 50);
  await says(page, "#heading", /^1,2,3$/);
  const view = await page.getAttribute("#stage svg", "viewBox");
  await page.mouse.wheel(0, -300);
  await page.waitForSelector(`#stage svg:not([viewBox="${view}"])`);
  assert.ok((await box()).width > 1.2 * first.width);
  await page.click("#fit");
  assert.deepEqual(await box(), first);
});

onPage("a game is played by keyboard alone", bash(5), async (page) => {
  const press = async (...keys) => { for (const key of keys) await page.keyboard.press(key); };
  await press(...Array(8).fill("Tab"), "ArrowRight");
  await says(page, "#tip", /^4 · The player to move loses/);
  await press("Enter", "Tab", "Tab", "Enter");
  await says(page, "#heading", /^3$/);
  await press("Tab", "Tab", "Enter");
  await says(page, "#status", /You win/);
});

onPage("it fits a phone, in the dark and in Chinese", bash(3, "figure: {lang: zh}"), async (page) => {
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  assert.equal(await page.getAttribute("#stage rect", "fill"), "#14181f");
  await page.tap("#play");
  await node(page, "0").tap();
  await says(page, "#status", /你赢了/);
}, { viewport: { width: 360, height: 700 }, colorScheme: "dark", hasTouch: true, isMobile: true });

onPage("markup in a spec stays text", "name: <i>x\ngraph: {'</script><i>y': {End: <i>z}}", async (page) => {
  await page.click("li a");
  await says(page, "#heading", /^<\/script><i>y$/);
  await says(page, "#moves", /<i>z/);
  assert.equal(await page.locator("i").count(), 0);
}, { open: "index.html" });

onPage("a game too large to play says so", "use: kayles\nparams: {n: 90}\nfigure: {view: strip}", async (page) => {
  await page.click("#colours");
  await says(page, "#status", /too large/);
});

onPage("a double click is one move, and a move that is not legal says so", bash(20), async (page) => {
  await page.click("#play");
  await page.locator("#moves button").first().dblclick();
  assert.equal((await yours(page)).length, 1);
  await node(page, "2").click();
  await says(page, "#status", /No move leads from 16 to 2/);
});

onPage("a game outlasts a search, the steps and a reload", bash(20), async (page) => {
  await page.click("#play");
  await node(page, "19").click();
  const goesOn = () => says(page, "#log", /^You: take 1 → 19Computer: take 3 → 16$/);
  await page.fill("#query", "7");
  await page.keyboard.press("Enter");
  await page.click("#resume");
  await goesOn();
  await page.click("#steps");
  await page.click("#steps");
  await goesOn();
  await page.reload();
  await goesOn();
  assert.deepEqual(await labels(page, ":is(.win, .lose)"), []);
});

onPage("the reply to a move low in a long list is in sight", "use: bash\nparams: {n: 200, m: 60}\nfigure: {view: strip}", async (page) => {
  await page.click("#play");
  await page.locator("#moves button").last().click();
  const { y, height } = await page.locator("#status").boundingBox();
  assert.ok(y >= 0 && y + height <= page.viewportSize().height);
});

for (const [figure, hidden] of [["edges: near", ".edge"], ["view: strategy", ".node"], ["view: play", ".node"]]) {
  onPage(`with no colours, ${figure} tells nothing`, `use: nim\nfigure: {${figure}}`, async (page) => {
    assert.ok(await page.locator(`#stage ${hidden}:visible`).count());
    await page.click("#play");
    assert.equal(await page.locator(`#stage ${hidden}:visible`).count(), 0);
    await says(page, "#veil", /tells? the answer/);
  });
}

onPage("the index shows an exercise unsolved, and its page links back", bash(5, "figures: {task: {color: none}}"), async (page) => {
  assert.equal(await page.getAttribute("img", "src"), "game.task.svg");
  assert.equal(await page.getByText("answer").getAttribute("href"), "game.html");
  await page.click("img");
  assert.deepEqual(await labels(page, ":is(.win, .lose)"), []);
  await page.click("#index");
  await says(page, "h1", /^Games$/);
}, { open: "index.html" });

for (const [spec, query, label] of [["use: kayles\nparams: {n: 6}\nfigure: {view: graph}", "3+2", /^(2 \+ 3|3 \+ 2)$/], ["use: nim-sorted", "2,1,2", /^1,2,2$/]]) {
  onPage(`${query} is found`, spec, async (page) => {
    await page.fill("#query", query);
    await page.keyboard.press("Enter");
    await says(page, "#heading", label);
  });
}

onPage("the panel has the colours of the figure", `${again("n - 1")}\nfigure: {color: winner, palette: {win: "#00ff00"}}`, async (page) => {
  await node(page, "1").click();
  // B has no move at 0, which is A's win.
  assert.equal(await page.locator("#moves .to").evaluate((chip) => chip.style.background), "rgb(0, 255, 0)");
  await says(page, "#status", /A wins/);
});

onPage("the steps of a figure that is cut start where it stops", bash(20, "figure: {depth: 1}"), async (page) => {
  await page.click("#steps");
  await says(page, "#status", /The figure stops/);
  assert.deepEqual(await labels(page, ".decided"), ["17", "18", "19"]);
  await page.click("#next");
  assert.deepEqual(await labels(page, ".decided"), ["20"]);
});

onPage("a game for payoffs ends with what each gets", "use: centipede", async (page) => {
  await says(page, "#status", /Ann gets 40, and Ben 10/);
  await page.click("#play");
  await page.locator("#moves button", { hasText: "pass" }).click();
  await says(page, "#status", /Computer: take[^]*Ann gets 20, and Ben 80[^]*You are Ann/);
});

onPage("the page rolls for chance, and the same again after a reload", "tree: [[1/4: 8, 3/4: 4], [0, 1]]\nlevels: [MAX, chance]", async (page) => {
  const seen = new Set();
  await page.click("#play");
  for (let round = 0; round < 200 && seen.size < 2; round++) {
    if (round > 0) await page.click("#again");
    await page.locator("#moves button").first().click();
    seen.add((await page.textContent("#status")).split("\n")[0]);
  }
  assert.deepEqual([...seen].sort(), ["Chance: 1/4 → 8", "Chance: 3/4 → 4"]);
  const before = await page.textContent("#status");
  await page.reload();
  assert.equal(await page.textContent("#status"), before);
  await page.click("#undo");
  await says(page, "#status", /Your move/);
});

onPage("endless play goes to its winner", "graph: {a: [a, t]}\nowners: {Adam: [a]}\ntargets: {Eve: [t]}\nendless: Adam", async (page) => {
  await page.click("#second");
  await says(page, "#status", /You lose[^]*Adam wins play that never ends/);
});

onPage("the points so far count in what a match is told", "use: either-end\nparams: {a: [10, 80, 90, 30]}", async (page) => {
  await page.click("#play");
  await page.getByText("left (+10)").click();
  await page.click("#colours");
  // Of 90 and 30 the mover gets more, but 10 + 90 is less than 80 + 30.
  await says(page, "#status", /With best play you lose, 100 to 110/);
  assert.doesNotMatch(await page.textContent("#status"), /wins/);
  assert.equal(await page.locator("#moves .to.lose").count(), 0);
});

onPage("a match is not replayed under other rules", bash(6), async (page, render) => {
  await page.click("#play");
  await node(page, "4").click();
  render(bash(6, "figure: {lang: zh}"));
  await page.reload();
  assert.equal(await page.locator("#log li").count(), 2);
  render(bash(6, "play: misere"));
  await page.reload();
  assert.equal(await page.locator("#log li").count(), 0);
});

const told = {
  highlight: "highlight: stones % 4 == 0",
  label: "label: '{stones}: {grundy}'",
  aside: "aside: \"{'P' if lose else ''}\"",
  rank: "rank: grundy, layout: layers",
  note: "note: Multiples of 4 lose",
  "a folded strip": "view: strip",
  "a strip that is wrapped": "view: strip, wrap: 4",
};
for (const [name, figure] of Object.entries(told)) {
  onPage(`with no colours, ${name} tells nothing`, bash(23, `figure: {${figure}}`), async (page) => {
    await page.click("#play");
    assert.deepEqual(await labels(page, ".node"), Array.from({ length: 24 }, (_, stones) => String(stones)).sort());
    assert.equal(await page.locator("#stage .halo").count(), 0);
    assert.doesNotMatch(await page.textContent("#stage"), /P|Multiples/);
    const places = await Promise.all(["4", "8", "12"].map(async (label) => (await node(page, label).boundingBox())));
    for (const axis of figure.includes("strip") ? ["x"] : []) assert.equal(new Set(places.map((place) => place[axis])).size, 3);
  });
}

onPage("with no colours, a tree has no margins where it is cut", "use: either-end\nparams: {a: [100, 800, 900, 350]}\nfigure: {view: tree, depth: 1}", async (page) => {
  // The first player gets 100 + 900 or 350 + 800, of 2150.
  await says(page, "#stage", /-150/);
  await page.click("#play");
  assert.doesNotMatch(await page.textContent("#stage"), /150/);
});

onPage("a board of values is chosen, and either player starts", "use: domineering-values\nparams: {height: 2, width: 3}", async (page) => {
  await says(page, "#status", /Left to move\nLeft wins\nValue \{2\|-1\/2\}/);
  await page.click("#twin");
  await says(page, "#status", /Right to move\nRight wins/);
  await page.click("#play");
  assert.ok((await page.locator("#moves button").allTextContents()).every((text) => /^\((\d), \d\) and \(\1,/.test(text)));
  await page.click("#stop");
  for (const board of await page.locator("#stage .node").all()) {
    await board.click();
    assert.match(await board.getAttribute("class"), /here/);
  }
});

onPage("a cell of a sweep is chosen if this game has it", "use: cutcake", async (page) => {
  // Winning Ways gives a cake of 2 rows and 4 columns the value 1.
  await page.click("#n15");
  await says(page, "#heading", /^4,2$/);
  await says(page, "#status", /Value 1\n/);
  await page.click("#n11");
  await says(page, "#status", /not a position of the game/);
});

onPage("a hidden figure leaves the position on the stage, by its label", "use: thirty-one", async (page) => {
  await page.click("#play");
  await page.getByText("play 3").click();
  // The totals that lose are 3, 10, 17, 24 and 31, while the cards last.
  const total = 3 + Number((await page.textContent("#log li >> nth=1")).match(/play (\d)/)[1]);
  await says(page, "main #heading", new RegExp(`^${total}$`));
  assert.ok(await page.isVisible("main #heading"));
});

onPage("on a phone, nothing covers the position or leaves the screen", "use: moores-nim\nfigure: {view: play, heaps: heaps}", async (page) => {
  await page.click("#play");
  const [board, veil] = await Promise.all(["#board", "#veil"].map((selector) => page.locator(selector).boundingBox()));
  assert.ok(board.y + board.height <= veil.y);
  const overflows = await page.locator("#moves button").evaluateAll((all) => all.filter((own) => own.scrollWidth > own.clientWidth || own.getBoundingClientRect().right > 360));
  assert.equal(overflows.length, 0);
}, PHONE);

onPage("a double click on the last move does not undo it", bash(1), async (page) => {
  await page.click("#play");
  const { x, y, height } = await page.locator("#moves button").boundingBox();
  await page.mouse.dblclick(x + 30, y + height / 2);
  await says(page, "#status", /You win/);
}, PHONE);

onPage("an exercise hides a label that tells, and so does its index", bash(5, "figure: {label: '{stones}: {grundy}'}\nfigures: {task: {color: none}}"), async (page) => {
  assert.equal(await page.locator("img").count(), 0);
  await page.click("li a");
  assert.deepEqual(await labels(page, ".node"), [..."012345"]);
}, { open: "index.html" });

onPage("on a phone, play starts with the whole board in sight", "use: dots-and-boxes-margin", async (page) => {
  await page.click("#play");
  const { y, height } = await page.locator("#board").boundingBox();
  assert.ok(y >= 0 && y + height <= 640);
}, PHONE);

for (const [open, marks] of [["game.task.html", 0], ["game.marked.html", 1]]) {
  const figures = "figure: {highlight: stones % 4 == 0}\nfigures: {task: {color: none}, marked: {color: none, highlight: stones == 7}}";
  onPage(`${open} has only the marks that were made for it`, bash(9, figures), async (page) => {
    assert.equal(await page.locator("#stage .halo > *").count(), marks);
  }, { open });
}
