// Every word that the playground says by itself, in English and in Chinese.
import type { Lang } from "../gamegraph";
import { attempt } from "./draft";
import chinese from "./starter.zh.yaml";
import english from "./starter.en.yaml";

type Both = readonly [english: string, chinese: string];

/** `{}` is a hole. */
const WORDS = {
  new: ["New game", "新建游戏"],
  browse: ["Gallery and drafts", "示例与草稿"],
  open: ["Open a file", "打开文件"],
  share: ["Share a link", "分享链接"],
  otherLanguage: ["中文", "English"],
  rules: ["The rules of the game", "游戏规则"],
  help: ["How to write rules", "规则怎么写"],
  keys: ["Ctrl+Space lists the keys that fit. Tab indents; Escape and then Tab leaves the editor.", "Ctrl+空格（macOS 为 Option+I）列出可用的键。Tab 用于缩进；先按 Esc 再按 Tab 可离开编辑器。"],
  figure: ["Figure", "图"],
  play: ["Explore and play", "探索与对局"],
  table: ["Table", "表格"],
  audit: ["Audit", "检查"],
  explain: ["Explain", "讲解"],
  judge: ["Problem", "题目"],
  more: ["More", "更多"],
  settings: ["Other settings", "其他设置"],
  x: ["Across (x)", "横向（x）"],
  y: ["Down (y)", "纵向（y）"],
  where: ["Only where", "仅限（where）"],
  values: ["Show", "显示"],
  list: ["List where", "列出满足"],
  count: ["Count where", "统计满足"],
  binary: ["In binary", "二进制"],
  at: ["Position", "局面"],
  to: ["Move to", "走到"],
  prove: ["Prove for every size", "对任意规模证明"],
  suggest: ["Look for a formula", "寻找公式"],
  using: ["Terms of your own", "自己给出的项"],
  requireIcg: ["Must be an impartial game", "必须是公平组合游戏"],
  against: ["Compare with this drawing", "与这张图对照"],
  partial: ["The drawing may leave some out", "图中允许省略"],
  input: ["Input", "输入"],
  expand: ["Build the whole graph", "展开整张图"],
  maxPositions: ["Limit on positions", "局面数上限"],
  maxMoves: ["Limit on moves", "走法数上限"],
  maxMemory: ["Limit on memory (MiB)", "内存上限（MiB）"],
  smaller: ["Zoom out", "缩小"],
  larger: ["Zoom in", "放大"],
  fit: ["Fit", "适应"],
  frames: ["Frames", "分帧"],
  frame: ["{} of {}", "{} / {}"],
  earlier: ["Previous frame", "上一帧"],
  later: ["Next frame", "下一帧"],
  downloadAll: ["Download all", "下载全部"],
  format: ["Format", "格式"],
  download: ["Download", "下载"],
  copy: ["Copy", "复制"],
  named: ["Figure", "图"],
  view: ["View", "视图"],
  show: ["Show", "显示"],
  color: ["Colour by", "着色"],
  style: ["Size", "尺寸"],
  asWritten: ["default", "默认"],
  clickHint: ["Click a position to see why it wins or loses.", "点击局面，查看它为什么必胜或必败。"],
  line: ["Line {}: ", "第 {} 行："],
  working: ["Working…", "正在计算…"],
  stop: ["Stop", "停止"],
  stopped: ["Stopped.", "已停止。"],
  again: ["Try again", "重试"],
  stale: ["Not updated: see the message under the rules.", "未更新：请看规则下方的提示。"],
  staleByField: ["Not updated: see the message under the fields.", "未更新：请看输入框下方的提示。"],
  withField: ["With {}: {}", "当 {} 时：{}"],
  rulesWork: ["The rules work without this value. Change it, or empty the field.", "不填这个值时规则可以正常运行。请修改它，或清空输入框。"],
  notWhole: ["this takes a whole number, written out in digits", "这里需要一个用数字写出的整数"],
  crashed: ["the browser could not finish this within {} MiB", "浏览器无法在 {} MiB 内完成计算"],
  "smaller-game": ["use a smaller size, or raise the limit on memory under More", "请改用更小的规模，或在“更多”中提高内存上限"],
  unloaded: ["A part of the playground could not be loaded. Check the connection, and try again. ({})", "页面有一部分未能加载。请检查网络后重试。（{}）"],
  tooLarge: ["This is so large that showing it would freeze the page for a while. Download gives all of it.", "内容太大，显示时页面会卡住一阵。可以直接下载完整内容。"],
  showAnyway: ["Show it anyway", "仍然显示"],
  hugePng: ["a PNG of {} by {} pixels is too large for a browser. Choose SVG, or draw it smaller.", "{} × {} 像素的 PNG 超出了浏览器的能力。请改用 SVG，或把图画小一些。"],
  noClipboard: ["this browser does not let the page copy. Use Download.", "浏览器不允许本页复制，请改用下载。"],
  noInput: ["Paste an input of the problem above, to get its answer.", "在上方粘贴题目的输入，即可得到答案。"],
  overrides: ["This replaces the {} in the rules.", "此值将代替规则中的 {}。"],
  failed: ["That did not work: {}", "操作失败：{}"],
  copied: ["Copied.", "已复制。"],
  linkCopied: ["The link is copied. It holds the whole game.", "链接已复制，其中包含整个游戏。"],
  badLink: ["This link is damaged or cut short. Ask for the whole of it.", "链接已损坏或不完整，请索取完整的链接。"],
  whichEncoding: ["{} is not in UTF-8. Which of these reads right?", "{} 不是 UTF-8 编码。下面哪一种显示正确？"],
  badFile: ["{} is not a text file. Save it as text, or paste its text into the editor.", "{} 不是文本文件。请另存为文本，或把内容粘贴到编辑器中。"],
  unsaved: ["This browser will not keep the draft. Copy it before you leave.", "浏览器无法保存草稿，离开前请先复制。"],
  reallyLeave: ["The draft is not kept, and will be lost. Go on?", "草稿未保存，将会丢失。要继续吗？"],
  drafts: ["Your drafts", "我的草稿"],
  search: ["Search", "搜索"],
  close: ["Close", "关闭"],
  delete: ["Delete", "删除"],
  reallyDelete: ["Delete this draft?", "删除这份草稿吗？"],
} as const satisfies Record<string, Both>;

export type Word = keyof typeof WORDS;

/** The values of settings, and encodings. */
const CHOICES: Partial<Record<string, Both>> = {
  graph: ["every move", "全部走法"],
  strategy: ["a winning strategy", "必胜策略"],
  play: ["one line of best play", "一局最优对局"],
  steps: ["step by step", "逐步推导"],
  strip: ["a row of cells", "一行格子"],
  grid: ["a grid of cells", "二维表格"],
  tree: ["the game tree", "博弈树"],
  options: ["both players’ options", "双方的选项"],
  positions: ["only the positions", "只画局面"],
  xor: ["the xor in binary", "二进制异或"],
  auto: ["whatever reads well", "自动选择"],
  outcome: ["outcome", "胜负"],
  grundy: ["Grundy value", "SG 值"],
  remoteness: ["moves left", "剩余步数"],
  margin: ["margin", "分差"],
  points: ["points", "得分"],
  value: ["value", "值"],
  temperature: ["temperature", "温度"],
  mean: ["mean", "均值"],
  class: ["outcome class", "胜负类别"],
  moves: ["move labels", "走法名称"],
  winner: ["winner", "胜者"],
  none: ["nothing: an exercise", "不着色（练习）"],
  web: ["for a screen", "屏幕"],
  paper: ["for a 12 cm column", "12 厘米栏宽"],
  slide: ["for a slide", "幻灯片"],
  sheet: ["on one sheet", "合为一张"],
  separate: ["one by one", "逐帧"],
  change: ["what a move changes", "走法的改动"],
  window: ["the alpha-beta window", "α-β 窗口"],
  position: ["one position", "单个局面"],
  payoffs: ["payoffs", "收益"],
  gb18030: ["Simplified Chinese (GBK)", "简体中文（GBK）"],
  big5: ["Traditional Chinese (Big5)", "繁体中文（Big5）"],
  shift_jis: ["Japanese (Shift JIS)", "日文（Shift JIS）"],
  "euc-kr": ["Korean (EUC-KR)", "韩文（EUC-KR）"],
  "windows-1252": ["Western European (Windows-1252)", "西欧文字（Windows-1252）"],
  "windows-1251": ["Cyrillic (Windows-1251)", "西里尔文字（Windows-1251）"],
};

const RECIPES: [Both, string][] = [
  [["Take 1, 3 or 4", "每次取 1、3 或 4 个"], "moves:\n  - for: take in [1, 3, 4]\n    if: take <= stones\n    set: {stones: stones - take}"],
  [["Two numbers, and several kinds of move", "两个数，多种走法"], "state: {x: 4, y: 3}\nmoves:\n  - for: k in range(1, x + 1)\n    set: {x: x - k}\n  - if: x > 0 and y > 0\n    set: {x: x - 1, y: y - 1}\nfigure: {view: grid}"],
  [["Every pair in the table, and not only those that play reaches", "让表格包含所有数对，而不只是能走到的"], "state: {x: 6, y: 6}\ncover:\n  x: range(7)\n  y: range(7)\nmoves:\n  - if: x >= y > 0\n    set: {x: y, y: x - y}"],
  [["A list of heaps", "多堆石子"], "state: {heaps: [1, 2, 3]}\nmoves:\n  - for:\n      - i in range(len(heaps))\n      - left in range(heaps[i])\n    set:\n      heaps[i]: left"],
  [["Whoever cannot move wins", "无法行动者获胜"], "play: misere"],
  [["An ending: the result is for the player about to move", "终局条件：结果针对轮到行动的一方"], "end:\n  - if: stones == 1\n    result: lose"],
  [["Players with different moves", "双方走法不同"], "players: [Alice, Bob]\nstate: {n: 7}\nmoves:\n  - {by: Alice, if: n >= 2, set: {n: n - 2}}\n  - {by: Bob, if: n >= 1, set: {n: n - 1}}"],
  [["Points: a move has a score", "计分：走法带有得分"], "state: {row: [3, 9, 1, 2]}\nmoves:\n  - if: row\n    set: {row: \"row[1:]\"}\n    score: row[0]\n  - if: row\n    set: {row: \"row[:-1]\"}\n    score: row[-1]"],
  [["A claim, which the Audit tab checks", "写下断言，由“检查”页验证"], "claims:\n  Multiples of 4 lose: lose == (stones % 4 == 0)"],
  [["A graph, given by its moves", "直接给出一张图"], "graph:\n  a: [b, c]\n  b: [c]"],
];

const STORED = "gamegraph:lang";
let lang: Lang = (attempt(() => localStorage.getItem(STORED)) ?? navigator.language).startsWith("zh") ? "zh" : "en";

export function language(): Lang {
  return lang;
}

export function setLanguage(chosen: Lang): void {
  lang = chosen;
  attempt(() => localStorage.setItem(STORED, chosen));
}

function pick([en, zh]: Both): string {
  return lang === "zh" ? zh : en;
}

export function say(word: Word, ...holes: (string | number)[]): string {
  return pick(WORDS[word]).replaceAll("{}", () => String(holes.shift()));
}

export function sayChoice(name: string): string {
  return pick(CHOICES[name] ?? [name, name]);
}

/** The spec that a new game starts as. */
export function starter(): string {
  return pick([english, chinese]);
}

export function recipes(): { purpose: string; yaml: string }[] {
  return RECIPES.map(([purpose, yaml]) => ({ purpose: pick(purpose), yaml }));
}
