// The page that the desktop's `qixlab profile --html` writes.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";

import type { Locator, Page } from "playwright-core";

import { launch, qixlab, ROOT, scratchFile, visitFile } from "./support.ts";

const browser = await launch();
after(() => browser.close());

function openReport(options: string[], use: (page: Page) => Promise<void>, width = 1200): Promise<void> {
  const path = scratchFile("report.html");
  qixlab("profile", "--html", path, ...options);
  return visitFile(browser, path, { device: { viewport: { width, height: 800 } } }, use);
}

/** The page, or a box in it that scrolls by itself. */
async function expectNoSidewaysScrolling(page: Page): Promise<void> {
  const tooWide = await page.evaluate(() =>
    [...document.querySelectorAll("html, .scroll")]
      .filter((box) => box.scrollWidth > box.clientWidth)
      .map((box) => box.textContent.slice(0, 80)),
  );
  assert.deepEqual(tooWide, []);
}

async function expectInView(place: Locator): Promise<void> {
  const box = await place.boundingBox();
  assert.ok(box && box.y >= 0 && box.y + box.height <= 800, JSON.stringify(box));
}

test("a game's report fits 1,200 pixels, and a frame and then its capture can be picked", () =>
  openReport(["--replay", join(ROOT, "roms_free/helix/demos/first_capture.replay")], async (page) => {
    await expectNoSidewaysScrolling(page);
    const shown = page.locator(".panel:visible");
    assert.equal(await shown.count(), 0);

    const id = await page.locator('.panel:has(h3 a[href="#capture-2"])').first().getAttribute("id");
    assert.ok(id);
    await page.locator(`.chart a[href="#${id}"]`).click();
    assert.match(await shown.locator("h3").innerText(), new RegExp(`^Frame ${id.replace(/\D+/, "")}: [\\d,]+ cycles`));
    await expectInView(shown.locator("h3"));
    assert.deepEqual(await shown.locator("h4").allInnerTexts(), ["Dearest routines", "Dearest lines"]);
    await expectNoSidewaysScrolling(page);

    await shown.locator("h3 a").click();
    assert.match(await page.locator(".card:target h3").innerText(), /^2\. /);
    await expectInView(page.locator(".card:target"));
  }));

test("a ranking's report fits 1,200 pixels, and a capture can be picked", () =>
  openReport(["--fill", "all"], async (page) => {
    const halfField = page.locator("details", { has: page.locator("#capture-13") });
    assert.equal(await halfField.locator(".card:visible").count(), 0);
    await page.locator(".picker").getByRole("link", { name: "13", exact: true }).click();
    await expectInView(halfField.locator(".card").first());
    assert.match(await halfField.locator(".card", { hasText: "polygon" }).innerText(), /22,089 pixels/);

    await page.evaluate(() => document.querySelectorAll("details").forEach((details) => (details.open = true)));
    await expectNoSidewaysScrolling(page);
  }));

test("at 360 pixels only tables scroll sideways, and no word or label is squeezed", () =>
  openReport(
    ["--replay", join(ROOT, "roms_free/helix/demos/first_capture.replay")],
    async (page) => {
      await page.locator('td a[href^="#frame-"]').first().click();
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
      const heights = (selector: string): Promise<number[]> =>
        page.locator(selector).evaluateAll((all) => all.map((one) => one.getBoundingClientRect().height));
      assert.ok(Math.max(...(await heights("tr:visible"))) < 80, "a row has more than three lines");
      assert.ok(Math.min(...(await heights(".chart text"))) >= 11);
    },
    360,
  ));
