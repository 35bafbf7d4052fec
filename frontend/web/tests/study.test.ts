import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";

import { unzipSync, zipSync } from "fflate";

import { chipsOf, desktopStudy, downloaded, drop, launch, qixlab, scratchFile, shownRanking, visit, waitForText } from "./support.ts";

const browser = await launch();
after(() => browser.close());

const at = "#study";
const device = { reducedMotion: "reduce" } as const;
const birch = chipsOf("birch");

test("a dropped BIRCH is studied as on the desktop, and races beside our strategies", () =>
  visit(browser, { at, device }, async (page) => {
    await drop(page, "birch.zip", birch);
    await page.locator("#study[data-stage=running] .found figure").first().waitFor();
    const { method, captures, ranking } = desktopStudy(birch);
    const ranked = await shownRanking(page.locator("#study"));
    assert.deepEqual(ranked, ranking.map(({ fill, cycles, wrong }) => ({ fill, cycles, wrong: wrong > 0 })));
    const [topics, texts] = [await page.locator(".findings dt").allInnerTexts(), await page.locator(".findings dd").allInnerTexts()];
    assert.deepEqual(topics.map((topic, i) => `${topic}: ${texts[i] ?? ""}`), method.sentences);
    const listed = (await page.locator(".studied-capture option").allInnerTexts()).map((text) => text.replace(/(\d),(?=\d)/g, "$1"));
    assert.deepEqual(listed, captures.map(({ experiment, pixels, cycles }) => `${experiment}: ${pixels} pixels, ${cycles} cycles`));
    const replay = scratchFile("desktop.replay");
    qixlab("study", "--roms", scratchFile("birch.zip", birch), "--save-replay", replay);
    assert.equal(readFileSync(await downloaded(page, "Download its replay"), "utf8"), readFileSync(replay, "utf8"));

    // The game's lane ends on the very field that a right strategy leaves.
    await page.locator("#study .watch[aria-busy=false]").waitFor();
    await page.locator("#study .watch").getByRole("slider").press("End");
    const filledIn = (fill: string): Promise<number> =>
      page.getByLabel(`The field as ${fill} works`).evaluate((canvas: HTMLCanvasElement) => {
        const pixels = new Uint32Array(canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data.buffer ?? []);
        return pixels.filter((pixel) => pixel === 0xffb27200 || pixel === 0xff739e00).length;
      });
    assert.ok((await filledIn("polygon")) > 1000);
    assert.equal(await filledIn("this game"), await filledIn("polygon"));
  }));

test("a hidden strategy is named only after the guess", () =>
  visit(browser, { at, device, before: [() => (Math.random = () => 0)] }, async (page) => {
    await page.getByRole("button", { name: "Guess a hidden strategy" }).click();
    await page.getByLabel("Your guess").selectOption("trace");
    assert.doesNotMatch((await page.locator("#study").innerText()).replace(/^\S+: .*$/gm, ""), /flood/);
    await page.getByRole("button", { name: "Show the answer" }).click();
    await waitForText(page.locator(".verdict-on-guess"), "It was flood; you guessed trace. The study, which was not told, named it too.");
  }));

test("a study begun from Play can be stopped, and a set with no game says so", () =>
  visit(browser, { device }, async (page) => {
    await drop(page, "birch.zip", birch);
    await page.getByRole("button", { name: "Study how it fills" }).click();
    await page.locator("#study").getByRole("button", { name: "Stop" }).click();
    await waitForText(page.locator(".study-status"), "The study was stopped.");

    const chips = Object.entries(unzipSync(birch)).map(([name, bytes]) => [name, bytes.map((_, i) => (i % 2 ? 0xfe : 0x20))] as const);
    const idle = zipSync(Object.fromEntries(chips.map(([name, bytes]) => [name, Uint8Array.of(...bytes.subarray(0, -2), 0xff, 0x00)])));
    await drop(page, "idle.zip", idle);
    await waitForText(page.locator(".study-status"), "It found no game to play");
    assert.equal(await page.locator(".findings").isVisible(), false);
  }));
