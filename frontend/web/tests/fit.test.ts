// What must be in view without scrolling.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import type { Page } from "playwright-core";

import { manualDisplay, runFrames, switchOn } from "./display.ts";
import { launch, PHONE, shownRanking, visit } from "./support.ts";

const browser = await launch();
after(() => browser.close());

async function expectInView(page: Page, selectors: string[]): Promise<void> {
  for (const selector of selectors) {
    const whole = await page.locator(selector).last().evaluate((part) => {
      const { left, top, right, bottom, width } = part.getBoundingClientRect();
      return width > 0 && left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    });
    assert.ok(whole, selector);
  }
}

for (const [width, height] of [[360, 640], [740, 360]] as const) {
  test(`at ${width}x${height} the game, its controls and its news are in view together`, () =>
    visit(browser, { device: { ...PHONE, viewport: { width, height } } }, (page) =>
      expectInView(page, ["header .open-file", ".screen", "[data-tap=new-game]", ".stick", ".fast", ".slow", ".news", ".how-to-draw"]),
    ));
}

test("at 1280x800 the whole race and its legend are in view", () =>
  visit(browser, { at: "#race", device: { reducedMotion: "reduce" } }, async (page) => {
    await shownRanking(page.locator(".this-line"));
    await expectInView(page, ["#race .lane", "#race .legend"]);
  }));

test("on a phone a swipe over the field scrolls, and Watch the race starts it again", () =>
  visit(browser, { at: "#race", device: PHONE, before: [manualDisplay] }, async (page) => {
    const before = await shownRanking(page.locator(".this-line"));
    const box = await page.locator(".sketch").boundingBox();
    assert.ok(box);
    const touches = await page.context().newCDPSession(page);
    for (const step of [0, 1, 2, 3, 4]) {
      const touchPoints = [{ x: box.x + 0.7 * box.width, y: box.y + 0.75 * box.height - 30 * step }];
      await touches.send("Input.dispatchTouchEvent", { type: step === 0 ? "touchStart" : "touchMove", touchPoints });
    }
    await touches.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await page.waitForFunction(() => scrollY > 0, null, { polling: 50 });
    assert.equal(await page.locator(".undo").isDisabled(), true);
    assert.deepEqual(await shownRanking(page.locator(".this-line")), before);

    await switchOn(page);
    await runFrames(page, 60);
    const scrubber = page.locator("#race .scrubber");
    assert.notEqual(await scrubber.inputValue(), "0");
    await page.locator(".go-watch").dispatchEvent("click");
    assert.equal(await scrubber.inputValue(), "0");
  }));
