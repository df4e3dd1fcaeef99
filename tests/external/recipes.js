// Follows a recipe of docs/hosts.md or docs/python.md in a folder of its own, and looks at what it made.
// With SCREENSHOTS set to a folder, each page that is looked at is saved there.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { browser, scratch } from "./browser.js";

export const project = fileURLToPath(new URL("../..", import.meta.url));
const manual = ["hosts", "python"].map((page) => readFileSync(join(project, `docs/${page}.md`), "utf8")).join("");

/** Each fenced block of the manual, with the heading that it is under. */
const blocks = [];
let heading;
for (const [, title, , language, file, text] of manual.matchAll(/^#+ (.*)$|^(`{3,})(\w+) ?(.*)\n([^]*?)^\2$/gm)) {
  if (title) heading = title;
  else blocks.push({ heading, language, file, text });
}

export const fileOfManual = (name) => blocks.find(({ file }) => file === name).text;
export const NOTE = fileOfManual("note.md");

/** The note with a mistake, and the line that it is on. */
export const BAD_NOTE = NOTE.replace("use: nim", "use: nimm");
export const BAD_LINE = BAD_NOTE.split("\n").indexOf("use: nimm") + 1;

/** A title that Markdown, HTML, Vue and each site's templates would all act on, in a block inside a list. */
export const AWKWARD = "<b>*x*</b> {{ 1 + 1 }} {% y %} & _z_";
export const AWKWARD_NOTE = `${NOTE}\n- An item\n\n    ~~~gamegraph\n    name: "${AWKWARD}"\n    use: own.yaml\n    ~~~\n\nThe *end*.\n`;
export const OWN = "graph: {A: [B]}\n";

export class Site {
  folder = mkdtempSync(join(scratch, "site-"));
  env = { ...process.env, PATH: [join(this.folder, "venv/bin"), dirname(process.env.GAMEGRAPH), process.env.PATH].join(delimiter) };

  constructor(files = {}) {
    this.write({ "note.md": NOTE, ...files });
  }

  write(files) {
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(this.folder, name)), { recursive: true });
      writeFileSync(join(this.folder, name), text);
    }
    return this;
  }

  read(name) {
    return readFileSync(join(this.folder, name), "utf8");
  }

  /** What some lines of a shell print. */
  run(lines, { fails = false } = {}) {
    const script = lines.replaceAll("~/gamegraph/", project);
    const { status, stdout, stderr } = spawnSync("bash", ["-ec", script], { cwd: this.folder, env: this.env, encoding: "utf8", timeout: 300_000 });
    assert.equal(status !== 0, fails, `${lines}\n${stdout}${stderr}`);
    return stdout + stderr;
  }

  /** Writes the files under a heading of the manual, and runs its commands. */
  follow(title) {
    const own = blocks.filter((block) => block.heading === title);
    assert.ok(own.length > 0, title);
    return own.map(({ language, file, text }) => (language === "sh" ? this.run(text) : this.write({ [file]: text }) && "")).join("");
  }

  /** Opens a page of the site that is in the folder `root`. Nothing else can be reached. */
  async open(root, path) {
    const page = await browser.newPage({ viewport: { width: 1000, height: 900 } });
    await page.route("**", (route) => {
      const url = new URL(route.request().url());
      const named = join(this.folder, root, decodeURIComponent(url.pathname));
      const file = existsSync(named) && statSync(named).isDirectory() ? join(named, "index.html") : named;
      return url.host === "site.test" && existsSync(file) ? route.fulfill({ path: file }) : route.abort();
    });
    await page.goto(`http://site.test/${path}`);
    return page;
  }
}

export async function screenshot(page, name) {
  if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`), fullPage: true });
}

/** The page has the figures of the note, and then those with the `others` as titles. */
export async function showsFigures(page, ...others) {
  const figures = page.locator("figure.gamegraph > svg");
  await figures.nth(others.length + 1).waitFor();
  assert.deepEqual(await figures.locator("> title").allTextContents(), ["Bash game", "尼姆游戏", ...others]);
  // 0, 4 and 8 lose with nine stones, and the heaps (0, 0) and (1, 1) in Nim.
  assert.deepEqual([await figures.nth(0).locator(".node.lose").count(), await figures.nth(1).locator(".node.lose").count()], [3, 2]);
  const ids = await figures.locator("[id]").evaluateAll((all) => all.map((element) => element.id));
  assert.equal(new Set(ids).size, ids.length);
}

export async function isDark(page) {
  const fill = await page.locator("figure.gamegraph > svg > rect").first().evaluate((paper) => getComputedStyle(paper).fill);
  return Number(fill.match(/\d+/)[0]) < 128;
}
