import assert from "node:assert/strict";
import { after, test } from "node:test";

import type { Page } from "playwright-core";

import { captureText, Sketch } from "../src/race/sketch.ts";
import { desktopRanking, drop, launch, PHONE, type Ranked, scratchFile, shownRanking, started, visit, waitForText } from "./support.ts";

const browser = await launch();
after(() => browser.close());

const at = "#race";
const FILLED = [0x00, 0x72, 0xb2];
const MARKED = [0xcc, 0x79, 0xa7];
const STILL = { reducedMotion: "reduce" } as const;

async function onPad(page: Page, x: number, y: number): Promise<[number, number]> {
  const box = await page.locator(".sketch").boundingBox();
  assert.ok(box);
  return [box.x + ((x + 0.5) * box.width) / 225, box.y + ((y + 0.5) * box.height) / 201];
}

async function expectRaceOf(page: Page, capture: string): Promise<Ranked[]> {
  await page.locator("#race[aria-busy=false]").waitFor();
  const ranking = await shownRanking(page.locator(".this-line"));
  assert.deepEqual(ranking, desktopRanking("--fill", "all", "--captures", scratchFile("drawn.txt", capture)));
  return ranking;
}

/** How many of the field's pixels have that colour in a strategy's lane. */
function pixelsOf(page: Page, fill: string, colour: number[]): Promise<number> {
  return page.getByLabel(`The field as ${fill} works`).evaluate((canvas: HTMLCanvasElement, rgb) => {
    const rgba = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data ?? [];
    let count = 0;
    for (let i = 0; i < rgba.length; i += 4) count += Number(rgb.every((value, channel) => rgba[i + channel] === value));
    return count / (canvas.width / 225) ** 2;
  }, colour);
}

test("a line drawn with the mouse is raced as the desktop ranks it, frame by frame", () =>
  visit(browser, { at, device: STILL }, async (page) => {
    await page.mouse.click(...(await onPad(page, 181, 41)));
    await page.mouse.move(...(await onPad(page, 63, 193)));
    await page.mouse.down();
    await page.mouse.move(...(await onPad(page, 65, 120)), { steps: 9 });
    await page.mouse.move(...(await onPad(page, 20, 121)), { steps: 5 });
    await page.mouse.up(); // short of the wall
    const capture = "fast qix 181,41 line 64,200 64,120 0,120";
    const ranking = await expectRaceOf(page, capture);
    const ideas = await page.locator(".idea").allInnerTexts();
    assert.equal(new Set(ideas.filter((idea) => idea !== "")).size, ranking.length, "each strategy has its sentence");

    const scrubber = page.getByRole("slider");
    await scrubber.press("End");
    for (const { fill } of ranking) assert.equal(await pixelsOf(page, fill, FILLED), 63 * 79, fill);
    await scrubber.fill("5");
    assert.equal(await pixelsOf(page, "polygon", FILLED), 63 * 79);
    assert.equal(await pixelsOf(page, "flood", FILLED), 0);
    assert.ok((await pixelsOf(page, "flood", MARKED)) > 1000);
    await scrubber.press("Home");
    assert.equal(await pixelsOf(page, "flood", MARKED), 0);

    await page.reload();
    await started(page);
    await expectRaceOf(page, capture);
  }));

test("a finger draws a line, and `smaller` is shown wrong with the Qix inside it", () =>
  visit(browser, { at, device: { ...PHONE, ...STILL } }, async (page) => {
    await page.locator(".sketch").scrollIntoViewIfNeeded();
    const touches = await page.context().newCDPSession(page);
    for (const [type, point] of [["touchStart", [96, 2]], ["touchMove", [96, 96]], ["touchMove", [1, 96]]] as const) {
      const [x, y] = await onPad(page, point[0], point[1]);
      await touches.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
    }
    await touches.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    const ranking = await expectRaceOf(page, "fast qix 61,65 line 96,0 96,96 0,96");
    assert.deepEqual(ranking.filter(({ wrong }) => wrong).map(({ fill }) => fill), ["smaller"]);
    assert.match(await page.locator(".conclusion").innerText(), /smaller got it wrong/);
  }));

test("keys alone draw a line and place the Qix", () =>
  visit(browser, { at, device: STILL }, async (page) => {
    const focused = (): Promise<string | undefined> => page.evaluate(() => document.activeElement?.className);
    for (let i = 0; i < 5 && !(await focused())?.includes("sketch"); i++) await page.keyboard.press("Tab");
    for (const key of "Enter ArrowUp ArrowUp ArrowRight ArrowDown ArrowDown ArrowUp ArrowRight q".split(" ")) {
      await page.keyboard.press(key);
    }
    await expectRaceOf(page, "fast qix 129,193 line 112,200 112,184 120,184 120,200");
  }));

test("a built-in capture is raced on its screen, where the Qix cannot be put in a filled place", () =>
  visit(browser, { at, device: STILL }, async (page) => {
    await page.getByLabel("A built-in capture").selectOption({ label: "typical play, 2" });
    await page.locator("#race[aria-busy=false]").waitFor();
    const ranking = await shownRanking(page.locator(".this-line"));
    // `parity` scans the earlier fill too, which must not look like painting it again.
    for (let frame = 1; frame <= 7; frame++) {
      await page.getByRole("slider").fill(String(frame));
      assert.ok((await pixelsOf(page, "parity", FILLED)) >= 21 * 29, `frame ${frame}`);
    }
    await page.mouse.click(...(await onPad(page, 123, 185)));
    await waitForText(page.locator(".race-status"), "the Qix at 123,185 is not in open space");
    assert.deepEqual(await shownRanking(page.locator(".this-line")), ranking);
  }));

test("any scribble becomes a line that the desktop accepts", () => {
  let seed = 1981;
  const random = (most: number): number => (seed = (seed * 48271) % 0x7fffffff) % most;
  const lines = Array.from({ length: 150 }, () => {
    const pen = { x: random(245) - 10, y: random(221) - 10 };
    const sketch = new Sketch({ ...pen });
    for (let moves = random(60); moves > 0; moves--) {
      sketch.moveTo({ x: (pen.x += random(41) - 20), y: (pen.y += random(41) - 20) });
    }
    return sketch.finish();
  }).filter((corners) => corners !== undefined);
  assert.ok(lines.length > 120);
  const list = lines.map((corners) => `screen\n${captureText(corners, [{ x: 1, y: 1 }])}`).join("");
  assert.equal(desktopRanking("--fill", "polygon", "--captures", scratchFile("scribbles.txt", list))[0]?.wrong, false);
});

async function stroke(page: Page, ...points: [number, number][]): Promise<void> {
  for (const [i, [x, y]] of points.entries()) {
    await page.mouse.move(...(await onPad(page, x, y)), { steps: 4 });
    if (i === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

const raced = (page: Page): Promise<string> => page.evaluate(() => JSON.parse(localStorage.getItem("qixlab.1.race") ?? "") as string);

test("a stroke that is changed or dropped is explained, and can be undone", () =>
  visit(browser, { at, device: STILL }, async (page) => {
    const status = page.locator(".race-status");
    const first = await raced(page);
    await stroke(page, [40, 200], [160, 200]);
    await waitForText(status, "never left the wall");
    assert.equal(await raced(page), first);

    await stroke(page, [120, 200], [120, 120], [160, 120], [160, 160], [1, 160]);
    await expectRaceOf(page, "fast qix 61,65 line 120,200 120,160 0,160");
    assert.equal(await status.innerText(), "A line may not meet itself, so its loop was rubbed out.");
    await stroke(page, [40, 40], [90, 40], [90, 90], [40, 90], [40, 40]);
    await waitForText(status, /joined to the nearest.*taken on to the nearest wall/);
    for (let i = 0; i < 2; i++) await page.getByRole("button", { name: "Undo" }).click();
    assert.equal(await raced(page), first);
  }));

test("a dropped capture list is raced from any part, and a new line keeps its earlier fills", () =>
  visit(browser, { device: STILL }, async (page) => {
    await page.getByRole("link", { name: "Race", exact: true }).click();
    await page.getByRole("button", { name: "The one just played" }).click();
    await waitForText(page.locator(".notice"), "has no capture yet");
    await page.getByRole("link", { name: "Play", exact: true }).click();

    const earlier = "fast qix 51,101 line 174,200 174,0\n";
    await drop(page, "Mine.TXT", `\uFEFF# two\r\n${earlier}FAST qix 51,101 qix 151,101 line 112,200 112,0\r\n`);
    await waitForText(page.locator(".conclusion"), "a Qix on each side");
    await stroke(page, [174, 40], [128, 40], [128, 1]);
    assert.ok((await raced(page)).endsWith(`${earlier}fast qix 51,101 qix 151,101 line 174,40 128,40 128,0\n`));
    await page.getByRole("button", { name: "Empty the field" }).click();
    assert.equal((await raced(page)).match(/fast/g)?.length, 1);
  }));
