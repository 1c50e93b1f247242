// Drives the replay page in Chromium. `cargo test` runs this with GRIDLAB and CHROMIUM set.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const folder = mkdtempSync(join(tmpdir(), "page-"));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** Runs `drive` on the page of a replay, which may neither report an error nor ask for anything but itself. */
function onPage(name, args, drive, options = {}) {
  test(name, async () => {
    const file = join(folder, "game.html");
    execFileSync(process.env.GRIDLAB, ["replay", ...args, "--lang", "en", "--html", file], { stdio: "pipe" });
    const page = await browser.newPage(options);
    const trouble = [];
    page.on("console", (message) => trouble.push(message.text()));
    page.on("pageerror", (error) => trouble.push(error.message));
    page.on("request", (request) => request.url().startsWith(pathToFileURL(file).href) || trouble.push(request.url()));
    await page.goto(pathToFileURL(file).href);
    await drive(page, (selector) => page.locator(selector).first().textContent());
    assert.deepEqual(trouble, []);
    await page.close();
  });
}

const SEA = ["17143", "examples/sea.txt"];

onPage("stepping, sliding, hovering and switching language", SEA, async (page, text) => {
  const picture = () => page.locator("main canvas").evaluate((canvas) => canvas.toDataURL());
  const start = await picture();
  await page.click("#next");
  assert.equal(await text(".step"), "Second 1: the catch");
  assert.notEqual(await picture(), start);
  await page.locator("#slider").fill("6");
  assert.match(await text(".caption"), /B \(size 9\) eats E/);
  const { width, height } = await page.locator("main canvas").boundingBox();
  await page.hover("main canvas", { position: { x: 26 + ((width - 26) * 2.5) / 6, y: 26 + ((height - 26) * 2.5) / 4 } });
  assert.match(await text(".details"), /^\(3, 3\): shark B ., speed 5, size 9/);
  await page.click("#language");
  assert.equal(await text(".step"), "2초: 잡아먹기");
  await page.reload();
  assert.equal(await text(".step"), "Second 2: who eats whom");
});

onPage("the keyboard alone", SEA, async (page, text) => {
  await page.keyboard.press("End");
  assert.match(await text(".figures"), /answer 22/);
  await page.keyboard.press("Home");
  await page.keyboard.press("Space");
  await page.locator(".step", { hasText: "move" }).waitFor();
  await page.keyboard.press("Home");
  while (!(await page.evaluate("document.activeElement.matches('.scroller')"))) await page.keyboard.press("Tab");
  for (const key of ["ArrowRight", "ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
  assert.match(await text(".details"), /^\(2, 2\): shark H/);
});

const MISTAKEN = ["17143", "--case", "2 2 2/1 2 1 1 2/2 2 1 1 1", "--mistake", "eats-while-moving"];
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, colorScheme: "dark" };

onPage("two games on a dark phone", MISTAKEN, async (page, text) => {
  assert.equal(await text(".step"), "Second 1: the sharks move");
  assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 360);
  await page.locator("main canvas").first().tap({ position: { x: 220, y: 80 } });
  assert.match(await text(".details"), /the two games differ here/);
  const background = () => page.evaluate("getComputedStyle(document.body).backgroundColor");
  assert.equal(await background(), "rgb(17, 21, 28)");
  await page.tap("#theme");
  assert.equal(await background(), "rgb(246, 247, 249)");
}, PHONE);

const hostile = join(folder, "<!--</script><script>console.log(1)</script><img src=x>.txt");
mkdirSync(dirname(hostile), { recursive: true });
copyFileSync(SEA[1], hostile);
onPage("a file name stays text", ["17143", hostile], async (_, text) => assert.equal(await text("#name"), hostile));
