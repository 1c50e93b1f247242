// Drives the replay page in Chromium. `cargo test` runs this with GRIDLAB, CHROMIUM and PROBLEMS set.
// It steps through a few problems, and under GRIDLAB_THOROUGH=1 through all, at both widths and in both languages.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const DESKTOP = { width: 1280, height: 800 };
const PHONE = { width: 360, height: 740 };
const IS_THOROUGH = process.env.GRIDLAB_THOROUGH === "1";
const GUTTER = 22;

const folder = mkdtempSync(join(tmpdir(), "page 한글-"));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const page = await browser.newPage({ hasTouch: true, reducedMotion: "reduce" });
const trouble = [];
page.on("console", (message) => trouble.push(message.text()));
page.on("pageerror", (error) => trouble.push(error.message));
page.on("request", (request) => request.url().startsWith(pathToFileURL(folder).href) || trouble.push(request.url()));
// Notes what is written on each canvas since it was last cleared, what of that is cut off, and its arrowheads and discs.
await page.addInitScript(() => {
  const pen = CanvasRenderingContext2D.prototype;
  const spy = (name, note) => {
    const real = pen[name];
    pen[name] = function (...args) {
      note((this.canvas.drawn ??= { texts: [], cut: [], radii: [], corners: 0, heads: 0 }), args, this.canvas);
      return real.apply(this, args);
    };
  };
  spy("setTransform", (_, __, canvas) => delete canvas.drawn);
  spy("fillText", (drawn, [text, x], canvas) => {
    const context = canvas.getContext("2d");
    const middle = x + context.getTransform().e;
    const half = context.measureText(text).width / 2;
    drawn.texts.push(text);
    if (middle - half < -1 || middle + half > canvas.width + 1) drawn.cut.push(text);
  });
  spy("arc", (drawn, [, , radius]) => drawn.radii.push(radius));
  spy("beginPath", (drawn) => (drawn.corners = 0));
  spy("lineTo", (drawn) => drawn.corners++);
  spy("fill", (drawn) => (drawn.heads += drawn.corners === 3));
});
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

function gridlab(args, input, code = 0) {
  const ran = spawnSync(process.env.GRIDLAB, [...args, "--lang", "en"], { input, encoding: "utf8" });
  assert.equal(ran.status, code, ran.stderr);
  return ran.stdout;
}

let pages = 0;
function replay(args, input) {
  const file = join(folder, `${pages++}.html`);
  gridlab(["replay", ...args, "--html", file], input);
  return file;
}

/** Runs `drive` on a page, which may neither report an error nor ask for anything but itself. */
function onPage(name, write, drive, viewport = DESKTOP) {
  test(name, async () => {
    await page.setViewportSize(viewport);
    await page.goto(pathToFileURL(Array.isArray(write) ? replay(write) : write()).href);
    await drive();
    assert.deepEqual(trouble.splice(0), []);
  });
}

const text = (selector) => page.locator(selector).first().textContent();
const texts = (selector) => page.locator(selector).allTextContents();
const canvas = (side = 0) => page.locator("#boards canvas").nth(side);
const drawn = () => canvas().evaluate((it) => it.drawn);
const picture = () => canvas().evaluate((it) => it.toDataURL());
const stepTo = (at) => page.locator("#slider").fill(`${at}`);
const choose = (words) => page.locator("#stories .events > li > button", { hasText: words }).first().click();

/** Taps a cell, counted from 1, of a board that is all in view. */
async function tap(row, col, cols) {
  const side = ((await canvas().boundingBox()).width - GUTTER - 2) / cols;
  await canvas().tap({ position: { x: GUTTER + (col - 0.5) * side, y: GUTTER + (row - 0.5) * side } });
}

/** Whatever is cut off, sticks out of its box or lies on its neighbour. It runs in the page. */
function layoutFaults() {
  const faults = document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : [];
  for (const { drawn } of document.querySelectorAll("#boards canvas:not(.zoomed)")) {
    faults.push(...(drawn?.cut ?? []).map((it) => `${it} is cut off`));
  }
  const isBox = (it) => it.getClientRects().length > 0 && getComputedStyle(it).display !== "inline";
  for (const box of document.querySelectorAll("body *:not(.scrolls, input, select, canvas)")) {
    const name = `${box.tagName} ${box.id} ${box.textContent.slice(0, 40)}`;
    if (isBox(box) && box.scrollWidth > box.clientWidth + 1) faults.push(`${name} overflows`);
    const parts = box.matches("option, ol") ? [] : [...box.children].filter(isBox).map((it) => it.getBoundingClientRect());
    const meets = (one, other) => one.left < other.right - 1 && other.left < one.right - 1 &&
      one.top < other.bottom - 1 && other.top < one.bottom - 1;
    if (parts.some((one, at) => parts.slice(0, at).some((other) => meets(one, other)))) faults.push(`${name} overlaps`);
  }
  return faults;
}

await page.addInitScript(`globalThis.layoutFaults = ${layoutFaults}`);

const SEA = ["17143", "examples/sea.txt"];
const LANE = "4 5/#####/#BRO#/#.###/#####";
const SWARM = ["pacman", "--case", "6 22/3 1/1 3 5/2 2 7/3 4 6/4 2 2/1 1 1/4 4 3"];

onPage("a board that cannot be won shows its search", ["13460", "--case", "4 6/######/#B.RO#/######/######"], async () => {
  await page.click("#next");
  assert.deepEqual((await texts("#stories .events button")).slice(1), [
    "Tilt left (L): red rolls to (2, 3); that is position 2, a new one.",
    "Tilt right (R): red drops, blue drops; that fails.",
    "Tilt up (U): nothing moves.",
    "Tilt down (D): nothing moves.",
  ]);
  await page.click("#last");
  assert.match(await text("#stories"), /2 positions that can be reached, every tilt that drops red drops blue too/);
});

onPage("a mistaken game tells its own story", ["13460", "--case", LANE, "--mistake", "seen-red-only"], async () => {
  const [right, mistaken] = await texts(".story");
  assert.doesNotMatch(right, /refuses/);
  assert.match(mistaken, /takes red at \(2, 3\) with blue at \(3, 2\) for .* seen red at \(2, 3\) with blue at \(2, 2\)/);
  assert.equal((await texts(".own")).length, 1);
  await choose("refuses");
  assert.match(await text("#rules mark"), /A state is the pair of cells/);
});

const cube = () => replay(["escape-unknown-space"], gridlab(["gen", "escape-unknown-space", "--kind", "tiny-winding"]));
onPage("the numbers along the top end with the floor, and do not run on over the faces", cube, async () => {
  assert.deepEqual((await drawn()).texts.slice(-5), ["0", "1", "2", "3", "4"]);
});

const MARKUP = "<!--</script><script>console.log(1)</script><img src=x>";
const FOLLOWED = {
  variables: [{
    name: "hp",
    holds: { en: "the sharks' sizes", ko: "상어의 크기" },
    readings: [
      { turn: 1, phase: "catch", frame: 1, right: true, expected: [["5", "7"]], actual: [["5", "7"]], differs: [] },
      { turn: 1, phase: "eat", frame: 3, right: false, expected: [["5", "2"]], actual: [["5", MARKUP]], differs: [[0, 1]] },
    ],
  }],
  first_wrong_step: {
    turn: 1, phase: "eat", frame: 3, variable: "hp", rule: { en: "The largest stays", ko: "가장 큰 상어가 남습니다" },
    fault: "value", title: { en: "Second 1: who eats whom", ko: "1초: 잡아먹기" }, isElsewhere: false,
    lines: [{ number: 58, function: "eat", text: MARKUP, wrote: true }], mistakes: [],
  },
};

/** The page that `check --out` saves for a program that prints markup, with `followed` put into its report. */
function saved(followed) {
  const source = join(folder, "<b>.sh");
  writeFileSync(source, `echo '${MARKUP}'`);
  gridlab(["check", "17143", source, "--cmd", "sh {}", "--quick", "--case", "2 2 1/1 1 0 1 5", "--out", folder], "", 1);
  const file = join(folder, `${pages++}.html`);
  const filled = `"followed":${JSON.stringify(followed).replaceAll("<", "\\u003c")}`;
  writeFileSync(file, readFileSync(join(folder, "counterexample.html"), "utf8").replace('"followed":null', filled));
  return file;
}

onPage("a saved page holds the report, as text", () => saved(FOLLOWED), async () => {
  assert.equal(await text("#report h2"), `✗ Wrong answer ${join(folder, "<b>.sh")}`);
  assert.deepEqual(await texts("#report pre"), ["2 2 1\n1 1 0 1 5", "5", MARKUP]);
  assert.match(await text(".wrong-step"), /first wrong step: Second 1: who eats whom.*hp goes wrong.*The largest stays/);
  assert.equal(await text(".source .wrote"), `58${MARKUP} ← wrote it, in eat()`);
  assert.deepEqual(await page.evaluate(layoutFaults), []);
}, PHONE);

onPage("the program's variables stand beside the right state", () => saved(FOLLOWED), async () => {
  assert.equal(await text(".step"), "Second 1: who eats whom");
  assert.deepEqual(await texts(".values .wrong"), ["2", MARKUP]);
  await page.click("#back");
  assert.match(await text(".variable"), /✓ rightAs last read, at "Second 1: the catch"/);
  assert.deepEqual(await texts(".values td"), ["5", "7", "5", "7"]);
  await page.click("#first");
  assert.match(await text(".variable"), /Not read yet/);
  await page.click("text=Show this step");
  assert.match(await text(".variable h3"), /✗ wrong/);
});

const withStep = (changes, variables) => ({ variables, first_wrong_step: { ...FOLLOWED.first_wrong_step, ...changes } });

const WRONG_OUTPUT = { fault: "output", variable: null, turn: 2, phase: "output", frame: 7 };

onPage("a wrong output blames no variable", () => saved(withStep(WRONG_OUTPUT, [])), async () => {
  assert.equal(await text(".step"), "End");
  assert.match(await text(".wrong-step"), /right to the end.*how the answer is worked out and printed/);
  assert.doesNotMatch(await text("#report"), /null|goes wrong|The largest stays/);
});

onPage("a position that a search never reaches has no value of the program's", () => {
  const [variable] = FOLLOWED.variables;
  const readings = [{ ...variable.readings[1], actual: [], differs: [] }];
  return saved(withStep({ fault: "missed" }, [{ ...variable, readings }]));
}, async () => {
  assert.match(await text(".wrong-step"), /hp: your search never reaches/);
  assert.deepEqual(await texts(".pair figure"), ["Right52", "Yoursnever reached"]);
});

onPage("a wrong step on another input links to its own page", () => saved(withStep({ isElsewhere: true }, [])), async () => {
  assert.match(await text(".wrong-step h3"), /on another input: Second 1/);
  assert.equal(await text(".step"), "Start");
  const link = await page.locator(".wrong-step a").evaluate((it) => it.href);
  assert.equal(link, page.url().replace(/\.html(#.*)?$/, ".step.html"));
});

/** A learner's program in which the smaller shark wins, checked and followed. */
function followed() {
  const [source, out] = ["main.py", "followed"].map((name) => join(folder, name));
  writeFileSync(source, readFileSync("tests/learners/fishing/fishing-king/dict.py", "utf8").replace("[0] < z", "[0] > z"));
  gridlab(["check", "17143", source, "--out", out], "", 1);
  return [".step.html", ".html"].map((end) => join(out, `counterexample${end}`)).find(existsSync);
}

if (IS_THOROUGH) {
  onPage("a real program's page opens at its first wrong step, and goes back to the start", followed, async () => {
    assert.match(await text(".wrong-step"), /sharks.* goes wrong here.*moved\[r, c\]/);
    assert.ok((await text(".wrong-step h3")).endsWith(await text(".step")));
    assert.match(await text(".variable h3"), /✗ wrong/);
    assert.deepEqual(await page.evaluate(layoutFaults), []);
    await page.click("#first");
    assert.equal(await text(".step"), "Start");
  });
}

onPage("a saved page names the broken rule", () => {
  const out = join(folder, "named");
  const program = `sh -c 'echo sizes:; "$0" solve 17143' '${process.env.GRIDLAB}'`;
  gridlab(["check", "17143", "--cmd", program, "--case", "2 2 1/1 1 0 1 5", "--out", out], "", 1);
  return join(out, "counterexample.html");
}, async () => {
  assert.match(await text("#report .mistake"), /behaves as if other text.*stray-output.*The rule: Print the.*Look for: a/);
});

onPage("a link and a reload bring back the step, the language and the cell", SEA, async () => {
  await stepTo(6);
  await tap(3, 3, 6);
  await page.click("#language");
  await page.click("#link");
  await page.locator("#shared").waitFor();
  const link = await page.inputValue("#shared-link");
  await page.waitForFunction((it) => location.href === it, link);
  for (const open of [() => page.reload(), () => page.goto("about:blank").then(() => page.goto(link))]) {
    await open();
    assert.deepEqual([await text(".step"), await text("#cell h2")], ["2초: 잡아먹기", "(3, 3)"]);
  }
  await page.goto(link.replace(/#.*/, "#step=999&cell=0,99&follow=7,1&event=0,999&lang=%"));
  assert.match(await text(".figures"), /22$/);
});

onPage("a cell stays pinned, and a piece can be followed", SEA, async () => {
  await tap(3, 3, 6);
  assert.match(await text("#cell li"), /^shark E ., speed 1, size 7/);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  assert.equal(await text("#cell h2"), "(3, 3)");
  assert.doesNotMatch(await text(".contents"), /shark E/);
  await page.click("#first");
  await page.click("text=Follow");
  await stepTo(2);
  assert.equal(await text("#cell h2"), "(4, 3)");
  await stepTo(6);
  assert.match(await text("#cell"), /not on the board/);
});

onPage("two games are in view together on a dark phone", [...SEA, "--mistake", "eats-while-moving"], async () => {
  assert.equal(await text(".step"), "Second 1: the sharks move");
  const controls = await page.locator("#controls").boundingBox();
  for (const side of [0, 1]) {
    const { x, y, width, height } = await canvas(side).boundingBox();
    assert.ok(x >= 0 && x + width <= PHONE.width && y >= controls.y + controls.height && y + height <= PHONE.height);
    assert.ok(width > 250);
  }
  assert.match(await text(".story + .story"), /is lost at \(\d, \d\), while the sharks are still moving/);
  assert.match(await text("#cell"), /^\(2, 3\): the two games differ here/);
  assert.deepEqual(await texts(".figures .differs"), ["! sharks 7", "! sharks 5"]);
  await tap(2, 3, 6);
  assert.match(await text("#cell"), /the two games differ here/);
  assert.deepEqual(await page.evaluate(layoutFaults), []);
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  await page.emulateMedia({ colorScheme: "dark" });
  await page.locator("[data-theme=dark]").waitFor();
  assert.equal(await background(), "rgb(17, 21, 28)");
  await page.tap("#theme");
  assert.equal(await background(), "rgb(246, 247, 249)");
  await page.emulateMedia({ colorScheme: "light" });
}, PHONE);

const fullSea = () => replay(["17143", "--turn", "1"], gridlab(["gen", "17143", "--kind", "full-sea"]));

onPage("a large sea zooms, pans and goes to a cell, and its events all open", fullSea, async () => {
  const numbers = async () => (await drawn()).texts.filter((it) => /^\d+$/.test(it)).map(Number);
  assert.ok((await numbers()).includes(100));
  await page.fill("#row", "57");
  await page.fill("#col", "83");
  await page.keyboard.press("Enter");
  assert.match(await text("#cell"), /^\(57, 83\).*shark/);
  const near = await numbers();
  assert.ok([56, 57, 58, 82, 83, 84].every((it) => near.includes(it)) && !near.includes(70), `${near}`);
  const { x, y } = await canvas().boundingBox();
  await page.mouse.move(x + 40, y + 100);
  await page.mouse.down();
  await page.mouse.move(x + 640, y + 100);
  await page.mouse.up();
  assert.ok((await numbers()).includes(70) && (await text("#cell h2")) === "(57, 83)");
  await page.click("#whole");
  assert.ok((await numbers()).includes(100));
  await page.click("#next");
  assert.match(await text(".more"), /^And \d{4} more$/);
  await page.click(".more");
  assert.match((await texts("#stories .events button")).at(200), /^shark \w+: from \(\d+, \d+\) to/);
});

onPage("a crowded cell and a crowded step open", SWARM, async () => {
  await stepTo(87);
  assert.ok((await drawn()).texts.some((it) => /^\+\d+$/.test(it)));
  const listed = (await texts("#stories .events > li")).length;
  const more = Number(/\d+/.exec(await text(".more")));
  await page.click(".more");
  assert.equal((await texts("#stories .events > li")).length, listed + more);
  await tap(2, 1, 4);
  assert.ok((await texts(".contents button")).length > 9);
}, PHONE);

onPage("Pac-Man's labels are words, and its counts exact on request", SWARM, async () => {
  await page.click("#last");
  const brief = (await drawn()).texts;
  assert.ok(brief.some((it) => /^[\d.]+K$/.test(it)) && !brief.some((it) => /^t\d|\de\d/.test(it)), `${brief}`);
  await page.check("#exact");
  const exact = (await drawn()).texts;
  assert.ok(exact.some((it) => /^\d{4}$/.test(it)) && !exact.some((it) => it.endsWith("K")), `${exact}`);
});

onPage("a route has arrowheads, and a tie its table", ["pacman", "--case", "1 1/1 1/1 3 5"], async () => {
  await stepTo(3);
  const { heads, texts: written } = await drawn();
  // One is the egg's facing.
  assert.equal(heads, 3 + 1);
  assert.ok(written.includes("turns left 2"));
  assert.match(await text(".choice th.deciding"), /order of directions/);
  assert.deepEqual(await texts(".choice tbody tr:nth-child(2) :is(th, td)"), ["→↓→", "= 1", "✗ →↓→"]);
  await choose("A corpse is left at (2, 3)");
  assert.match(await text("#rules mark"), /only where something was eaten/);
});

onPage("an event lights its cells and its rule, and size is drawn as size", SEA, async () => {
  assert.equal(new Set((await drawn()).radii).size, 8);
  await stepTo(6);
  const unlit = await picture();
  await choose("B (size 9) eats E");
  assert.notEqual(await picture(), unlit);
  assert.match(await text("#rules mark"), /each cell keeps its largest shark/);
  await page.keyboard.press("Escape");
  assert.deepEqual([await picture(), await texts("#rules mark")], [unlit, []]);
});

onPage("a moved piece leaves a trace", ["17143", "--case", "2 4 1/1 2 2 3 5"], async () => {
  await stepTo(1);
  assert.equal((await drawn()).radii.length, 1);
  await stepTo(2);
  const { radii, heads } = await drawn();
  // One head is the shark's facing.
  assert.deepEqual([radii.length, heads], [2, 1 + 1]);
});

onPage("the keyboard alone", SEA, async () => {
  const tabTo = async (selector) => {
    while (!(await page.evaluate((it) => document.activeElement.matches(it), selector))) await page.keyboard.press("Tab");
  };
  await page.keyboard.press("End");
  assert.match(await text(".figures"), /answer 22/);
  await page.keyboard.press("Home");
  await tabTo("#speed");
  await page.keyboard.press("End");
  assert.equal(await page.inputValue("#speed"), "16");
  await tabTo("#slider");
  await page.keyboard.press("Space");
  await page.locator(".figures", { hasText: "answer 22" }).waitFor();
  await page.keyboard.press("Home");
  await tabTo("#boards canvas");
  for (const key of ["ArrowRight", "ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
  assert.match(await text("#cell"), /^\(2, 2\).*shark H/);
  await tabTo("#stories button");
  for (const pressed of ["true", "false"]) {
    await page.keyboard.press("Enter");
    assert.equal(await page.evaluate(() => document.activeElement.ariaPressed), pressed);
  }
});

const hostile = join(folder, `${MARKUP}.txt`);
mkdirSync(dirname(hostile), { recursive: true });
copyFileSync(SEA[1], hostile);
onPage("a file name stays text", ["17143", hostile], async () => assert.equal(await text("#name"), hostile));

/** Steps to the end, and looks at the layout of the first `looks` steps and of the last. It runs in the page. */
function stepThrough(looks) {
  const slider = document.getElementById("slider");
  const faults = [];
  document.getElementById("first").click();
  for (let at = 1; at <= slider.max; at++) {
    document.getElementById("next").click();
    if (at <= looks || at === Number(slider.max)) faults.push(...globalThis.layoutFaults());
  }
  return faults;
}

/** Steps through the page in each language and at each width. */
async function walk() {
  const views = [[PHONE, "en"], [DESKTOP, "ko"], [PHONE, "ko"], [DESKTOP, "en"]].slice(0, IS_THOROUGH ? 4 : 1);
  for (const [viewport, lang] of views) {
    await page.setViewportSize(viewport);
    // A page hears of its new size only when the next frame begins.
    await page.waitForFunction((width) => innerWidth === width, viewport.width);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await page.evaluate((it) => (location.hash = `lang=${it}`), lang);
    await page.locator(`html[lang=${lang}]`).waitFor();
    assert.deepEqual(await page.evaluate(stepThrough, IS_THOROUGH ? 30 : 6), []);
  }
}

for (const problem of process.env.PROBLEMS.split(" ").filter((_, at) => IS_THOROUGH || at % 6 === 1)) {
  const input = gridlab(["gen", problem]);
  const answer = gridlab(["solve", problem], input).trim().replaceAll("\n", " / ");
  onPage(`${problem} steps to its answer, and nothing is cut off`, () => replay([problem], input), async () => {
    await walk();
    assert.equal(await text(".figures span:last-child b"), answer || "–");
  }, PHONE);
}
