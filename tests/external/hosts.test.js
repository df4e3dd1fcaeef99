// Builds one note in each host, from the manual's own lines. hosts.rs runs it, with the program's path in GAMEGRAPH.
import assert from "node:assert/strict";
import { test } from "node:test";
import { AWKWARD, AWKWARD_NOTE, BAD_LINE, BAD_NOTE, fileOfManual, isDark, NOTE, OWN, project, screenshot, showsFigures, Site } from "./recipes.js";

const INSTALL = "npm install --no-audit --no-fund";
const AT_THE_MISTAKE = new RegExp(`note\\.md:${BAD_LINE}:6[^]*是否指内置游戏 \`nim\``);

function hexo() {
  const site = new Site({
    "package.json": '{"private": true, "hexo": {"version": "8.1.2"}}',
    "_config.yml": "permalink: posts/:title/\n",
    "source/_posts/own.yaml": OWN,
  });
  site.run(`${INSTALL} hexo@8.1.2 hexo-renderer-marked@7 hexo-renderer-ejs@2 hexo-renderer-stylus@3 hexo-generator-index@4 hexo-theme-landscape@1`);
  return site;
}

async function showsImages(page) {
  const images = await page.locator("p img").evaluateAll((all) => all.map((image) => [image.alt, image.naturalWidth > 0]));
  assert.deepEqual(images, [["Bash game", true], ["尼姆游戏", true]]);
}

function showsPaper(text) {
  assert.match(text, /wins Figure\s1/);
  assert.match(text, /Bash game[^]*Figure 1: Seven stones/);
}

function printed(site, pdf, name) {
  if (process.env.SCREENSHOTS) site.run(`pdftoppm -png -r 70 -singlefile ${pdf} "$SCREENSHOTS/${name}"`);
}

test("Hexo, with its usual renderer and with markdown-it", async () => {
  const site = hexo();
  site.follow("Hexo");
  const page = await site.open("public", "posts/note/");
  await showsFigures(page);
  await screenshot(page, "hexo");

  site.write({ "source/_posts/note.md": BAD_NOTE });
  assert.match(site.run("npx hexo generate", { fails: true }), AT_THE_MISTAKE);

  site.write({ "source/_posts/note.md": AWKWARD_NOTE });
  for (const change of ["true", `npm remove hexo-renderer-marked; ${INSTALL} hexo-renderer-markdown-it@7`]) {
    site.run(`${change}; npx hexo clean; npx hexo generate`);
    const awkward = await site.open("public", "posts/note/");
    await showsFigures(awkward, AWKWARD);
    assert.equal(await awkward.locator("li figure, p > em").count(), 2);
  }
});

test("Hexo, from a published post", async () => {
  const site = hexo();
  site.follow("Hexo without the package");
  await showsImages(await site.open("public", "posts/note/"));
});

test("Hugo, from a published post", async () => {
  const site = new Site({ "hugo.toml": 'baseURL = "http://site.test/"\n', "layouts/single.html": '<meta charset="utf-8">{{ .Content }}' });
  site.follow("Hugo");
  const page = await site.open("public", "posts/note/");
  await showsImages(page);
  await screenshot(page, "hugo");
});

test("VitePress", async () => {
  const site = new Site({ "package.json": "{}", "awkward.md": AWKWARD_NOTE, "own.yaml": OWN });
  site.run(`${INSTALL} vitepress@1.6.4`);
  site.follow("VitePress");
  await showsFigures(await site.open(".vitepress/dist", "awkward.html"), AWKWARD);
  const page = await site.open(".vitepress/dist", "note.html");
  await showsFigures(page);
  assert.equal(await isDark(page), false);
  await page.emulateMedia({ colorScheme: "dark" });
  await page.locator("html.dark").waitFor();
  assert.equal(await isDark(page), true);
  await screenshot(page, "vitepress");
  assert.match(site.write({ "note.md": BAD_NOTE }).run("npx vitepress build", { fails: true }), AT_THE_MISTAKE);
});

test("markdown-it", async () => {
  const site = new Site({ "package.json": "{}", "note.md": AWKWARD_NOTE, "own.yaml": OWN });
  site.follow("markdown-it");
  await showsFigures(await site.write({ "page.html": `<meta charset="utf-8">${site.read("note.html")}` }).open("", "page.html"), AWKWARD);
  assert.match(site.write({ "note.md": BAD_NOTE }).run("node render.mjs > note.html"), AT_THE_MISTAKE);
  assert.match(site.read("note.html"), /<pre class="gamegraph-error".*/);

  const render = (text) => site.write({
    "other.cjs": `console.log(require("markdown-it")().use(require("gamegraph/markdown-it"), { defaults: { lang: "zh" } }).render(${JSON.stringify(text)}))`,
  }).run("node other.cjs");
  assert.match(render("```gamegraph\nuse: own.yaml\n```"), /there is no file own.yaml/);
  assert.match(render("```text gamegraph\nuse: nim\n```"), /^<pre><code/);
  assert.match(render('```{.gamegraph #a caption="<i>"}\nuse: bash\n```'), /id="a".*<title>巴什博弈.*<figcaption>&lt;i&gt;/);
  assert.match(site.run(`node -e 'import("gamegraph").then(async ({ load }) => console.log((await load()).solve("nim").name))'`), /^Nim/);
});

test("MkDocs, Python and Jupyter", async () => {
  const site = new Site({ "docs/awkward.md": AWKWARD_NOTE, "docs/own.yaml": OWN });
  site.run("python3 -m venv venv; pip install --quiet pytest nbclient ipykernel");
  site.follow("MkDocs");
  await showsFigures(await site.open("site", "awkward/"), AWKWARD);
  const page = await site.open("site", "note/");
  await showsFigures(page);
  await screenshot(page, "mkdocs");
  assert.match(site.write({ "docs/note.md": BAD_NOTE }).run("mkdocs build", { fails: true }), AT_THE_MISTAKE);

  site.follow("Your own brute force");
  assert.match(site.run("python brute.py"), /^win\n[^]*The audit passed/);
  site.follow("In a notebook");
  site.run(`pytest --quiet -p no:cacheprovider ${project}tests/external/test_python.py`);
});

test("Pandoc", async () => {
  const site = new Site({ "own.yaml": OWN });
  site.follow("Pandoc");
  const page = await site.open("", "note.html");
  await showsFigures(page, "Bash game");
  assert.match(await page.locator("#fig-stones > figcaption").textContent(), /^Figure\s1\. Seven stones, with/);
  assert.match(await page.locator('a[href="#fig-stones"]').first().textContent(), /^Figure\s1$/);
  await screenshot(page, "pandoc");
  assert.equal(site.run("python3 -m zipfile -l note.docx").match(/media\/\S*\.png/g).length, 3);
  assert.match(site.read("paper.tex"), /\\usepackage\{tikz\}[^]*\\begin\{tikzpicture\}/);
  site.run("cp paper.pdf direct.pdf; for pass in 1 2; do pdflatex -interaction=nonstopmode paper.tex; done");
  for (const file of ["direct.pdf", "paper.pdf"]) {
    showsPaper(site.run(`pdftotext ${file} -`));
  }

  const filter = "pandoc note.md --lua-filter gamegraph.lua -s";
  site.write({ "note.md": AWKWARD_NOTE }).run(`${filter} -o note.html`);
  await showsFigures(await site.open("", "note.html"), AWKWARD);
  site.write({ "note.md": NOTE }).run(`${filter} --pdf-engine=xelatex -V CJKmainfont="Noto Serif CJK SC" -o note.pdf`);
  assert.match(site.run("pdftotext note.pdf -"), /Bash game[^]*两堆石子[^]*必胜/);
  printed(site, "note.pdf", "pandoc-pdf");
  printed(site, "paper.pdf", "pandoc-tikz");
  assert.match(site.write({ "note.md": BAD_NOTE }).run(filter, { fails: true }), AT_THE_MISTAKE);
  const named = site.write({ "note.md": "Text.\n\n```gamegraph small\nuse: bash\n```\n" }).run(filter, { fails: true });
  assert.match(named, /note.md:3\n.*\{.gamegraph #name\}/);
});

test("Quarto", async () => {
  const site = new Site({ "paper.md": fileOfManual("paper.md") });
  site.follow("Quarto");
  await showsFigures(await site.open("", "note.html"));
  const page = await site.open("", "paper.html");
  assert.match(await page.locator("#fig-stones figcaption").textContent(), /Figure\s1: Seven stones, with/);
  assert.match(await page.locator('a[href="#fig-stones"]').first().textContent(), /^Figure\s1$/);
  await screenshot(page, "quarto");
  site.run("quarto render paper.md --to latex; for pass in 1 2; do xelatex -interaction=nonstopmode paper.tex; done");
  showsPaper(site.run("pdftotext paper.pdf -"));
  printed(site, "paper.pdf", "quarto-latex");
  assert.match(site.write({ "note.md": BAD_NOTE }).run("quarto render note.md --to html", { fails: true }), AT_THE_MISTAKE);
});

test("Typst", () => {
  const site = new Site();
  site.follow("Typst");
  const compile = `python3 -c 'import typst; typst.compile("note.typ", output="note.pdf")'`;
  assert.match(site.run(`${compile}; pdftotext note.pdf -`), /Bash game[^]*尼姆游戏[^]*两堆石子/);
  printed(site, "note.pdf", "typst");

  const bad = fileOfManual("note.typ").replace("{n: 9}", "{n: 9}\nfigure: {veiw: strip}");
  const line = bad.split("\n").findIndex((text) => text.includes("veiw")) + 1;
  assert.match(site.write({ "note.typ": bad }).run("typst compile note.typ", { fails: true }), new RegExp(`did you mean \`view\`[^]*note.typ:${line}:`));
});
