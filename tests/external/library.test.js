// Holds that the JavaScript library, as `make web` built it, gives what the command in GAMEGRAPH gives.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { GamegraphError, load } from "../../target/web/gamegraph.js";

const gamegraph = await load();
const command = (...words) => spawnSync(process.env.GAMEGRAPH, words, { encoding: "utf8", maxBuffer: Infinity }).stdout;
const failure = (use) => {
  try {
    use();
  } catch (error) {
    assert.ok(error instanceof GamegraphError, error);
    return error.messages[0];
  }
  assert.fail("it did not throw");
};

test("the module is at most 2.5 MB gzipped", () => {
  assert.ok(gzipSync(readFileSync("target/web/gamegraph.wasm")).length <= 2_500_000);
});

test("every built-in game gives the command's figure, summary and audit", () => {
  assert.ok(gamegraph.games().length >= 75);
  for (const { id } of gamegraph.games()) {
    assert.equal(gamegraph.render(id), command("render", id, "-f", "svg", "-o", "-"), id);
    assert.deepEqual(gamegraph.solve(id), JSON.parse(command("solve", id, "--json")), id);
    assert.deepEqual(gamegraph.audit(id), JSON.parse(command("audit", id, "--json")), id);
  }
});

test("options do what the flags do", () => {
  for (const format of ["dot", "tikz", "html", "json"]) {
    const own = gamegraph.render("chomp", { format, params: { height: 2 }, set: { show: ["grundy", "moves"] }, lang: "zh" });
    assert.equal(own, command("render", "chomp", "-f", format, "-o", "-", "-p", "height=2", "--set", "show=[grundy,moves]", "--lang", "zh"));
  }
  assert.equal(gamegraph.table("wythoff", { format: "md" }), command("table", "wythoff", "-f", "md"));
  assert.equal(gamegraph.table("fibonacci-nim", { params: { n: "2..30" } }), command("table", "fibonacci-nim", "-p", "n=2..30"));
  assert.equal(gamegraph.solve("nim", { params: { start: [3, 4, 5] } }).start.grundy, 3 ^ 4 ^ 5);
  const searched = gamegraph.solve("nim", { params: { start: [3, 4, 5] }, startOnly: true, grundy: true });
  assert.deepEqual([searched.method, searched.start.grundy], ["search", 3 ^ 4 ^ 5]);
});

test("graphs and the files that a spec names are read", () => {
  assert.equal(gamegraph.solve("digraph { a -> b -> c }").start.outcome, "lose");
  assert.equal(gamegraph.solve("from,to\na,b\n", { file: "edges.csv" }).name, "edges");
  assert.equal(gamegraph.solve("use: rules.yaml", { files: { "rules.yaml": "use: bash\nparams: {n: 5}" } }).start.grundy, 1);
});

test("a number too large for a script is not rounded", () => {
  assert.equal(gamegraph.solve("tree: [9007199254740993]").start.margin, "9007199254740993");
});

test("mistakes and limits are errors, after which it goes on", () => {
  const { place, hints } = failure(() => gamegraph.render("state: {stones: 3}\nmoves: [{set: {stones: stone}}]"));
  assert.deepEqual([place.line, place.column, place.bytes, hints], [2, 24, 5, ["did you mean `stones`?"]]);
  assert.match(failure(() => gamegraph.render("nim", { formt: "svg" })).cause, /formt/);
  const endless = "state: {n: 0}\nmoves: [{set: {n: n + 1}}]";
  for (const limit of [{ timeout: 0.05 }, { maxPositions: 100 }, { maxMemory: 8 }]) {
    assert.equal(failure(() => gamegraph.solve(endless, limit)).severity, "limit");
  }
  failure(() => gamegraph.solve(`state: {n: "${"(".repeat(5000)}1${")".repeat(5000)}"}\nmoves: []`));
  assert.equal(gamegraph.solve(`state: {n: "${"-(".repeat(55)}1${")".repeat(55)}"}\nmoves: [{if: n < 0, set: {n: 0}}]`).start.outcome, "win");
});

test("it has the other commands too", () => {
  const words = (text) => text.trimEnd();
  assert.equal(words(gamegraph.explain("nim", { at: { heaps: [1, 2, 2] } })), words(command("explain", "nim", "--at", "heaps=1,2,2")));
  assert.equal(gamegraph.table("nim", { list: "lose", binary: true }), command("table", "nim", "--list", "lose", "--binary"));
  assert.deepEqual(gamegraph.audit("bash", { params: { n: "1..9" } }), JSON.parse(command("audit", "bash", "-p", "n=1..9", "--json")));
  assert.equal(gamegraph.audit("digraph { 2 -> 1 -> 0 }", { against: "bash", params: { n: 2 } }).ok, false);
  const problem = "use: bash\njudge: {input: {n: 1..20}, output: \"{'Yes' if win else 'No'}\"}";
  assert.deepEqual(["4", "5"].map((input) => gamegraph.judge(problem, { input })), ["No\n", "Yes\n"]);
});

test("frames come one by one", () => {
  const options = { params: { n: 4 }, set: { view: "steps" } };
  const frames = gamegraph.frames("bash", options);
  assert.ok(frames.length > 1 && new Set(frames).size === frames.length);
  assert.ok(frames.every((frame) => frame.startsWith("<svg")));
  assert.deepEqual(gamegraph.frames("bash"), [gamegraph.render("bash")]);
});

test("every built-in game has a table, if it may be a list", () => {
  for (const { id } of gamegraph.games()) {
    const { result, errors } = gamegraph.run({ command: { table: { automatic: true } }, spec: { text: id }, form: "outline" });
    assert.equal(errors, undefined, id);
    assert.ok(result[0].grid.rows.length > 1, id);
  }
});

test("a ceiling on memory holds, whatever the limits say", async () => {
  const capped = await load(undefined, 64);
  assert.throws(() => capped.solve("wythoff", { params: { n: 400 } }), WebAssembly.RuntimeError);
  assert.equal(capped.solve("wythoff", { params: { n: 20 } }).start.outcome, "win");
});
