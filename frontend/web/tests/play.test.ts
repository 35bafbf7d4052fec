import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { zipSync } from "fflate";
import type { Page } from "playwright-core";

import { frameShown, manualDisplay, pictureOnDesktop, pictureShown, runFrames, switchOn } from "./display.ts";
import { downloaded, drop, FRAME_RATE, launch, PHONE, qixlab, ROOT, scratchFile, started, visit, waitForText } from "./support.ts";

const browser = await launch();
after(() => browser.close());

const before = [manualDisplay];
const BOX = [
  ["up", 20],
  ["right", 30],
  ["down", 40],
] as const;
const KEYS = { up: "ArrowUp", right: "ArrowRight", down: "ArrowDown" };

async function startGame(page: Page, press: () => Promise<void>): Promise<void> {
  await switchOn(page);
  await runFrames(page, 120);
  await press();
  await runFrames(page, 180);
}

async function drawBoxByKeys(page: Page): Promise<void> {
  await page.keyboard.down("z");
  for (const [direction, frames] of BOX) {
    await page.keyboard.down(KEYS[direction]);
    await runFrames(page, frames);
    await page.keyboard.up(KEYS[direction]);
  }
  await page.keyboard.up("z");
}

async function expectCapture(page: Page, fill: string): Promise<void> {
  await runFrames(page, 120);
  assert.match(await page.locator(".game-status").innerText(), new RegExp(`${fill} filled [1-9][\\d,]+ pixels`));
}

/** What the overlay writes on its canvas in one more frame. */
function overlayWords(page: Page): Promise<string[]> {
  return page.locator(".overlay").evaluate((canvas: HTMLCanvasElement, period) => {
    const words: string[] = [];
    Object.assign(canvas.getContext("2d") ?? {}, { fillText: (text: string) => words.push(text) });
    window.refresh(period);
    return words;
  }, 1000 / FRAME_RATE);
}

async function expectDesktopToAgree(page: Page, ...options: string[]): Promise<void> {
  const replay = await downloaded(page, "Download the replay");
  assert.equal(await pictureShown(page), pictureOnDesktop(await frameShown(page), "--replay", replay, ...options));
}

test("keys play a capture, through a change of strategy and a rewind, and the desktop plays its replay", () =>
  visit(browser, { before }, async (page) => {
    await page.getByLabel("Fill in games").selectOption("parity");
    await startGame(page, () => page.keyboard.press("Enter"));
    await drawBoxByKeys(page);
    await expectCapture(page, "parity");
    assert.ok((await overlayWords(page)).includes("fill: parity"));

    const frame = await frameShown(page);
    await page.keyboard.down("Backspace");
    await runFrames(page, 10);
    await page.keyboard.up("Backspace");
    for (const key of ["Comma", "Comma", "Period"]) await page.keyboard.press(key);
    await runFrames(page, 30);
    assert.equal(await frameShown(page), frame - 21);
    await page.keyboard.press("p");
    await runFrames(page, 30);
    assert.equal(await frameShown(page), frame + 9);
    await expectDesktopToAgree(page);

    await page.getByRole("button", { name: "Race the last capture" }).click();
    await waitForText(page.locator(".conclusion"), /In Play, parity took [\d,]+ cycles and here [\d,]+: the game paces/);
    assert.match(await page.evaluate(() => localStorage.getItem("qixlab.1.race") ?? ""), /fast frame \d+ qix \S+ line 112,200 /);
  }));

test("two thumbs play a capture on a phone", () =>
  visit(browser, { before, device: PHONE }, async (page) => {
    await startGame(page, () => page.getByRole("button", { name: "Start a game" }).tap());
    const touches = await page.context().newCDPSession(page);
    const [stick, fast] = [await page.locator(".stick").boundingBox(), await page.locator(".fast").boundingBox()];
    assert.ok(stick && fast);
    const onFast = { id: 0, x: fast.x + fast.width / 2, y: fast.y + fast.height / 2 };
    await touches.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [onFast] });
    for (const [direction, frames] of BOX) {
      const [x, y] = ({ up: [0.5, 0.1], right: [0.9, 0.5], down: [0.5, 0.9] } as const)[direction];
      await touches.send("Input.dispatchTouchEvent", {
        type: direction === "up" ? "touchStart" : "touchMove",
        touchPoints: [onFast, { id: 1, x: stick.x + x * stick.width, y: stick.y + y * stick.height }],
      });
      await page.locator(`.stick[data-held=${direction}]`).waitFor();
      await runFrames(page, frames);
    }
    await touches.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expectCapture(page, "polygon");
    assert.equal(await page.locator("[data-held]").count(), 0);
  }));

test("a gamepad works the switches, and its absence is said", () =>
  visit(browser, { before }, async (page) => {
    await switchOn(page);
    assert.match(await page.locator(".pad-status").innerText(), /No gamepad/);
    await page.evaluate(() => {
      const pad = { id: "<b>pad</b>", axes: [-0.9, 0.6], buttons: [{ pressed: true }] };
      navigator.getGamepads = () => [null, pad as unknown as Gamepad];
    });
    await runFrames(page, 5);
    assert.equal(await page.locator(".pad-status").innerText(), "Gamepad: <b>pad</b>");
    await page.evaluate(() => (navigator.getGamepads = () => []));
    await runFrames(page, 5);
    assert.match(readFileSync(await downloaded(page, "Download the replay"), "utf8"), /^0 left fast\n5 -\n/m);
  }));

test("the board keeps its own rate on any display", () =>
  visit(browser, { before }, async (page) => {
    await switchOn(page);
    for (const hertz of [30, 60, 144]) {
      const first = await frameShown(page);
      await page.evaluate((rate) => {
        for (let i = 0; i < 2 * rate; i++) window.refresh(1000 / rate);
      }, hertz);
      assert.ok([111, 112].includes((await frameShown(page)) - first), `at ${hertz} Hz`);
    }
  }));

test("the operator's settings and the page's outlast a reload, and a replay leaves them alone", () =>
  visit(browser, { before }, async (page) => {
    await switchOn(page);
    await runFrames(page, 120);
    for (const key of ["9", "f", "9"]) {
      await page.keyboard.press(key);
      await runFrames(page, 60);
    }
    await page.getByLabel("Sound").uncheck();
    const [replay, saved] = [await downloaded(page, "Download the replay"), scratchFile("nvram")];
    qixlab("run", "--replay", replay, "--frames", "300", "--save-nvram", saved);

    await drop(page, "other.replay", "10 coin1\n");
    await waitForText(page.locator("#play h1"), "other.replay");
    await runFrames(page, 60);
    await page.reload();
    await started(page);
    assert.equal(await page.getByLabel("Sound").isChecked(), false);
    await switchOn(page);
    await runFrames(page, 1);
    qixlab("run", "--replay", await downloaded(page, "Download the replay"), "--frames", "1", "--save-nvram", scratchFile("kept"));
    // The game's stack is in NVRAM too, so both sides run the same one frame.
    qixlab("run", "--nvram", saved, "--frames", "1", "--save-nvram", scratchFile("expected"));
    assert.deepEqual(readFileSync(scratchFile("kept")), readFileSync(scratchFile("expected")));
  }));

test("an older tab that goes on running does not undo a newer one's setting", () =>
  visit(browser, { before }, async (older) => {
    const leave = (page: Page): Promise<boolean> => page.evaluate(() => dispatchEvent(new Event("pagehide")));
    await switchOn(older);
    await runFrames(older, 120);
    await leave(older);

    const newer = await older.context().newPage();
    await newer.addInitScript(manualDisplay);
    await newer.goto(older.url());
    await started(newer);
    await switchOn(newer);
    await newer.getByLabel("Fill in games").selectOption("quadtree");
    await runFrames(newer, 6);
    await leave(newer);
    const kept = await newer.evaluate(() => localStorage.getItem("qixlab.1.nvram.helix"));
    await newer.close();

    await older.waitForFunction((text) => localStorage.getItem("qixlab.1.nvram.helix") === text, kept, { polling: 50 });
    await runFrames(older, 6);
    await older.reload();
    await started(older);
    await switchOn(older);
    await runFrames(older, 120);
    assert.equal(await older.getByLabel("Fill in games").inputValue(), "quadtree");
  }));

test("a dropped zip and a replay of HELIX 1.0 play as on the desktop", () =>
  visit(browser, { before }, async (page) => {
    qixlab("roms", "export", scratchFile("roms"), "--fill", join(ROOT, "docs/examples/seeker.asm"));
    const set = scratchFile("roms/qixb");
    const zip = zipSync(Object.fromEntries(readdirSync(set).map((name) => [`Qix/${name}`, readFileSync(join(set, name))])));
    await switchOn(page);
    await drop(page, "qixb.zip", zip);
    await waitForText(page.locator("#play h1"), "qixb");
    await runFrames(page, 100);
    await expectDesktopToAgree(page, "--roms", set);

    const played = readFileSync(join(ROOT, "tests/fixtures/1.0/first_capture.replay"), "utf8");
    const old = scratchFile("old.replay", `qixlab-replay 1\nroms 70b66a9f\n${played}`);
    await page.locator("input[type=file]").setInputFiles(old);
    await waitForText(page.locator("#play h1"), "HELIX 1.0");
    await runFrames(page, 400);
    assert.equal(await pictureShown(page), pictureOnDesktop(400, "--replay", old));
    await page.getByLabel("Fill in games").selectOption("trace");
    await waitForText(page.locator(".notice"), "HELIX 1.0: has no strategy called trace");
    assert.equal(await page.getByLabel("Fill in games").inputValue(), "polygon");
  }));

test("a bad file gets a plain message, and the game goes on", () =>
  visit(browser, { before }, async (page) => {
    await switchOn(page);
    await runFrames(page, 10);
    for (const [name, contents, message] of [
      ["cut.zip", "PK\x03\x04 and no more", /^cut\.zip: cannot read as a zip/],
      ["photos.zip", zipSync({ "cat.jpg": new Uint8Array(9000) }), /^photos\.zip: /],
      ["<img src=x>.replay", "12 sideways\n", /^<img src=x>\.replay:1: .*sideways/],
      ["empty.replay", "", /^empty\.replay: the file is empty/],
      ["notes.txt", " \r\n", /^notes\.txt: the file is empty/],
      ["header.replay", "qixlab-replay 1\n# to do\n", /^header\.replay: there is nothing in it to play/],
      ["cat.png", "\x89PNG\r\n\x1a\n\0\0", /^cat\.png: this is not a ROM zip, a replay, a capture list or a fill/],
      ["list.txt", "fast qix 1,1 line 3,3\n", /^list\.txt:1: /],
      ["qix.7z", "7z and so on", /^qix\.7z: the page opens zips/],
    ] as const) {
      await drop(page, name, contents);
      await waitForText(page.locator(".notice p"), message);
    }
    await runFrames(page, 10);
    assert.equal(await frameShown(page), 20);
  }));

async function pressEach(page: Page, keys: string[]): Promise<void> {
  for (const key of keys) {
    await page.keyboard.press(key);
    await runFrames(page, 60);
  }
}

/** The first of the operator's settings, from its place in NVRAM. Scores are kept by the same code. */
function storedThreshold(page: Page): Promise<number | undefined> {
  return page.evaluate(() => {
    dispatchEvent(new Event("pagehide"));
    return (JSON.parse(localStorage.getItem("qixlab.1.nvram.helix") ?? "[]") as number[])[0x301];
  });
}

test("what has been stored outlives a rewind, and more is stored after a replay", () =>
  visit(browser, { before }, async (page) => {
    await switchOn(page);
    await runFrames(page, 60);
    await pressEach(page, ["9"]);
    assert.match(await page.locator(".game-status").innerText(), /Operator menu: +9 saves and leaves/);
    await pressEach(page, ["f", "9"]);
    assert.equal(await storedThreshold(page), 76);
    for (let clicks = 0; clicks < 3; clicks++) await page.getByRole("button", { name: "Rewind" }).click();
    await runFrames(page, 1);
    assert.equal(await frameShown(page), 240 - 3 * 56 + 1, "a click goes back a second");
    assert.equal(await storedThreshold(page), 76);

    await drop(page, "idle.replay", "50 -\n");
    await waitForText(page.locator("#play h1"), "idle.replay");
    await runFrames(page, 60);
    await pressEach(page, ["9", "d", "9"]);
    assert.equal(await storedThreshold(page), 74);
  }));

test("a fill chosen during a pause fills the very next line", () =>
  visit(browser, { before }, async (page) => {
    await startGame(page, () => page.keyboard.press("Enter"));
    await page.keyboard.press("p");
    await page.getByLabel("Fill in games").selectOption("flood");
    await page.keyboard.press("p");
    await page.keyboard.down("ArrowUp");
    await page.keyboard.down("z");
    await runFrames(page, 30);
    await drawBoxByKeys(page);
    await runFrames(page, 60);
    await expectCapture(page, "flood");
    await page.getByLabel("Panel").selectOption("Quadtree");
    assert.ok((await overlayWords(page)).includes('Choose it under "Fill in games".'));
  }));

test("Start a game leaves a replay, and adds no credit during a game", () =>
  visit(browser, { before }, async (page) => {
    await switchOn(page);
    await drop(page, "demo.replay", readFileSync(join(ROOT, "roms_free/helix/demos/first_capture.replay")));
    await waitForText(page.locator("#play h1"), "demo.replay");
    await runFrames(page, 250);
    const start = page.getByRole("button", { name: "Start a game" });
    await start.click();
    await runFrames(page, 120);
    assert.equal(await page.locator("#play h1").innerText(), "HELIX");
    assert.ok(await start.isDisabled());
    await pressEach(page, ["Enter"]);
    const replay = readFileSync(await downloaded(page, "Download the replay"), "utf8");
    assert.deepEqual(replay.match(/coin1|start1|fast/g), ["coin1", "start1"]);
  }));

test("the game keeps its keys after a click, and a control reached by Tab keeps its own", () =>
  visit(browser, { before }, async (page) => {
    await switchOn(page);
    await runFrames(page, 60);
    await page.getByRole("button", { name: "Pause" }).click();
    await page.getByRole("button", { name: "Resume" }).click();
    await pressEach(page, ["Enter"]);
    assert.equal(await frameShown(page), 120);
    assert.ok(await page.getByRole("button", { name: "Start a game" }).isDisabled());

    const fill = page.getByLabel("Fill in games");
    await fill.click();
    await pressEach(page, ["Escape", "ArrowDown"]);
    assert.equal(await fill.inputValue(), "polygon");
    await pressEach(page, ["Tab", "Shift+Tab", "ArrowDown"]);
    assert.equal(await fill.inputValue(), "parity");
  }));

test("a notice covers nothing, and goes on Escape or at the next action", () =>
  visit(browser, { before, device: PHONE }, async (page) => {
    const notice = page.locator(".notice");
    for (const action of [() => page.keyboard.press("Escape"), () => drop(page, "good.replay", "9 up\n")]) {
      await drop(page, "bad.replay", "9 sideways\n");
      const [box, main] = [await notice.boundingBox(), await page.locator("main").boundingBox()];
      assert.ok(box && main && box.y >= 0 && box.y + box.height <= main.y);
      await action();
      assert.equal(await notice.count(), 0);
    }
  }));
