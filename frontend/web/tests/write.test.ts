import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { after, test } from "node:test";

import { deflateSync } from "fflate";
import type { Page } from "playwright-core";

import { fragmentOf, workOf } from "../src/write/link.ts";
import { desktopRanking, downloaded, drop, launch, PHONE, qixlab, ROOT, scratchFile, shownRanking, SITE, started, visit, waitForText } from "./support.ts";

const browser = await launch();
after(() => browser.close());

const at = "#write";
const HALF = "fast qix 51,101 line 112,200 112,0\n";
const SEEKER = readFileSync(join(ROOT, "docs/examples/seeker.asm"), "utf8");

async function type(page: Page, source: string): Promise<void> {
  await page.locator(".cm-content").press("Control+a");
  await page.keyboard.insertText(source);
}

async function judgeOn(page: Page, captures: string): Promise<void> {
  await page.getByText("The captures to judge it on").click();
  await page.getByLabel("Capture list").fill(captures);
}

async function judge(page: Page): Promise<string> {
  await page.getByRole("button", { name: "Judge and play" }).click();
  return page.locator(".verdict[aria-busy=false]").innerText();
}

async function sourceShown(page: Page): Promise<string> {
  return readFileSync(await downloaded(page, "Download"), "utf8");
}

test("a wrong fill shows its first wrong pixel, and once fixed is ranked and played", () =>
  visit(browser, { at }, async (page) => {
    const desktop = qixlab("profile", "--fill", join(ROOT, "docs/examples/guess.asm")).toString();
    const mistake = /first wrong on (capture \d+ \(.*\): pixel .*\.)/.exec(desktop)?.[1];
    assert.ok(mistake);
    assert.ok((await judge(page)).includes(`First on ${mistake} That pixel is ringed.`));
    assert.equal(await page.locator(".pair canvas").count(), 2);

    await type(page, SEEKER);
    assert.match(await judge(page), /^Right on (\d+) of \1 captures/);
    const expected = desktopRanking("--fill", `all,${scratchFile("guess.asm", SEEKER)}`);
    assert.deepEqual(await shownRanking(page.locator(".verdict")), expected);
    assert.ok((await page.locator(".spent-gutter span").count()) > 5);
    await waitForText(page.locator(".own-game .game-status"), /guess\.asm filled [\d,]+ pixels/);
    await page.locator(".own-game").getByRole("button", { name: "Start a game" }).click();
    await page.locator(".own-game [data-tap=new-game]:disabled").waitFor();
    assert.equal(await page.locator(".own-game .game-status").innerText(), "", "the demonstration has gone");

    const outOfDate = page.getByText("You have made changes since this verdict");
    await page.locator(".cm-content").press("x");
    assert.ok(await outOfDate.isVisible());
    await page.keyboard.press("Backspace");
    assert.ok(await outOfDate.isHidden());

    await page.reload();
    await started(page);
    assert.equal(await sourceShown(page), SEEKER);
  }));

test("errors are marked on their lines, and cycles stand in the gutter", () =>
  visit(browser, { at }, async (page) => {
    await type(page, "user_capture\n mul\n lda nowhere\n rts\n");
    await waitForText(page.locator(".assembled"), /guess\.asm:3: .*nowhere/);
    assert.equal(await page.locator(".cm-lintRange-error").allInnerTexts().then((parts) => parts.join("")), "lda nowhere");

    await type(page, "user_capture\n mul\n lbne user_capture\n rts\n");
    await waitForText(page.locator(".assembled"), "Assembled: 6 bytes");
    // By the data sheet.
    assert.deepEqual(await page.locator(".cycles-gutter span").allInnerTexts(), ["11", "5/6", "5"]);
    assert.equal(await page.locator(".cm-lintRange-error").count(), 0);
  }));

test("a fill that hangs is stopped at its line, by the guard or by hand", () =>
  visit(browser, { at }, async (page) => {
    await judgeOn(page, HALF);
    await type(page, "user_capture\n nop\nloop bra loop\n");
    assert.match(await judge(page), /guess\.asm:3: the fill hangs.*\(on capture 1\)/);
    await page.locator(".cm-lintRange-error").first().waitFor();

    const afterStop = await page.evaluate(() => {
      for (const button of [".judge", "#write .stop"]) document.querySelector<HTMLElement>(button)?.click();
      return document.querySelector(".verdict")?.textContent;
    });
    assert.equal(afterStop, "Stopped.");
    await type(page, SEEKER);
    assert.match(await judge(page), /^Right on 1 of 1 capture/);
  }));

test("a link reopens a fill and its captures elsewhere, as text, beside the work already there", async () => {
  const markup = "<img src=x onerror=alert(1)>";
  const source = `; ${markup} </script> é\nuser_capture\n rts\n`;
  const captures = `screen ${markup}\n${HALF}`;
  let link = "";
  await visit(browser, { at }, async (page) => {
    await type(page, source);
    await judgeOn(page, captures);
    await page.getByRole("button", { name: "Copy a link" }).click();
    link = await page.locator(".link input").inputValue();
  });
  await visit(browser, { at }, async (page) => {
    await type(page, "; my own work");
    await page.goto("about:blank");
    await page.goto(link);
    await started(page);
    assert.equal(await sourceShown(page), source);
    assert.equal(await page.getByLabel("Capture list").inputValue(), captures);
    assert.ok((await judge(page)).includes(`(${markup})`));
    assert.equal(await page.locator("main img").count(), 0);

    await page.locator(".draft").selectOption("guess");
    await page.goto(link.slice(0, -20));
    await waitForText(page.locator(".notice"), "damaged or cut short");
    assert.equal(await sourceShown(page), "; my own work");
  });
});

test("version 1 links open, and others are refused with the reason", () => {
  const work = { source: "user_capture\n rts\n", captures: HALF };
  assert.deepEqual(workOf("#write/1/q1Yqzi8tSk5VslIqLU4tik9OLCgpLUqNyVMoKimOyVPSUYKKFANVpCUWlygUZlYomBrqGBoYKuRk5qUqGBoa6RgZGIBpA6COWgA"), work);
  assert.throws(() => workOf("#write/2/abc"), /version 2/);
  const packed = (text: string): string => `#write/1/${Buffer.from(deflateSync(Buffer.from(text))).toString("base64url")}`;
  assert.throws(() => workOf(packed(" ".repeat(8 << 20))), /more than 1024 KiB/);
  assert.throws(() => workOf(packed('{"source": 1, "captures": ""}')), /damaged/);
  assert.throws(() => fragmentOf({ ...work, source: " ".repeat(2 << 20) }), /at most 1024 KiB/);
});

test("a dropped source, saved on Windows, becomes a draft of its own", () =>
  visit(browser, {}, async (page) => {
    await drop(page, "Guess.ASM", "\uFEFFuser_capture\r\n\tRTS\r\n");
    await waitForText(page.locator(".assembled"), "Assembled: 1 byte.");
    assert.deepEqual(await page.locator(".draft option").allInnerTexts(), ["guess", "seeker", "blind", "blank", "Guess"]);
  }));

function blockStorage(): void {
  Object.defineProperty(window, "localStorage", {
    get: () => {
      throw new DOMException("denied", "SecurityError");
    },
  });
}

function fillStorage(): void {
  for (let size = 1 << 23, key = 0; size >= 1; key++) {
    try {
      localStorage.setItem(String(key), "x".repeat(size));
    } catch {
      size >>= 1;
    }
  }
}

for (const [state, script] of [["blocked", blockStorage], ["full", fillStorage]] as const) {
  test(`${state} storage is said, and the work stays in the page`, () =>
    visit(browser, { at, before: [script] }, async (page) => {
      await type(page, "; not lost");
      await waitForText(page.locator(".notice"), `storage is ${state}`);
      await page.getByRole("button", { name: "Dismiss" }).click();
      for (const draft of ["seeker", "guess"]) await page.locator(".draft").selectOption(draft);
      assert.equal(await sourceShown(page), "; not lost");
    }));
}

test("version 1 storage opens, and a damaged entry is set aside", () => {
  const before = (): void => {
    localStorage.setItem("qixlab.1.draft.old", '{"source":"; kept","captures":""}');
    localStorage.setItem("qixlab.1.last-draft", '"old"');
    localStorage.setItem("qixlab.1.nvram.helix", "[1,2");
  };
  return visit(browser, { at, before: [before] }, async (page) => {
    await waitForText(page.locator(".notice"), "set aside");
    assert.equal(await page.evaluate(() => localStorage.getItem("qixlab.1.damaged.nvram.helix")), '"[1,2"');
    assert.equal(await sourceShown(page), "; kept");
  });
});

test("no part is wider than a phone", () =>
  visit(browser, { at, device: PHONE }, async (page) => {
    await judgeOn(page, HALF);
    await judge(page);
    for (const [part, content] of [["Write", ".own-game .screen"], ["Race", ".this-line .ranking"], ["Study", ".study-hidden"], ["Play", "#play .screen"]] as const) {
      await page.getByRole("navigation").getByRole("link", { name: part }).click();
      await page.locator(content).waitFor();
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, part);
    }
  }));

const draftsShown = (page: Page): Promise<string[]> => page.locator(".draft option").allInnerTexts();
const EXAMPLES = ["guess", "seeker", "blind", "blank"];

test("two tabs on one draft both keep their work", () =>
  visit(browser, { at }, async (first) => {
    const second = await first.context().newPage();
    await second.goto(first.url());
    await started(second);
    await type(second, "; second");
    await first.waitForFunction(() => localStorage.getItem("qixlab.1.draft.guess")?.includes("; second"), null, { polling: 50 });
    await type(first, "; first");
    await waitForText(first.locator(".notice"), 'this one goes on as "guess 2"');
    await first.keyboard.type("!");
    await first.reload();
    await started(first);
    assert.equal(await sourceShown(first), "; first!");
    await first.locator(".draft").selectOption("guess");
    assert.equal(await sourceShown(first), "; second");
  }));

test("Tab indents a selection, and resetting an example keeps the work as a draft", () =>
  visit(browser, { at }, async (page) => {
    const example = await sourceShown(page);
    await type(page, "nop\nrts");
    for (const key of ["Control+a", "Tab"]) await page.keyboard.press(key);
    await page.getByRole("button", { name: "Reset the example" }).click();
    await waitForText(page.locator(".notice"), 'kept as "guess 2"');
    await page.reload();
    await started(page);
    assert.equal(await sourceShown(page), example);
    await page.locator(".draft").selectOption("guess 2");
    assert.equal(await sourceShown(page), "        nop\n        rts");
  }));

test("a draft is made, renamed and deleted, and its errors go by its name to their lines", () =>
  visit(browser, { at }, async (page) => {
    const click = (name: string): Promise<void> => page.getByRole("button", { name, exact: true }).click();
    await click("New");
    await type(page, "user_capture\n lda nowhere\n rts\n");
    page.once("dialog", (dialog) => void dialog.accept('my "best"/é'));
    await click("Rename");
    assert.deepEqual(await draftsShown(page), [...EXAMPLES, 'my "best"/é']);
    await waitForText(page.locator(".assembled"), /^my _best__é\.asm:2: /);
    await click("Go to the line");
    assert.equal(await page.locator(".cm-focused .cm-activeLine").innerText(), " lda nowhere");

    await type(page, SEEKER);
    await drop(page, "list.txt", HALF);
    await page.locator(".own-captures[open]").waitFor();
    await page.getByLabel("Capture list").fill(`${HALF}fast sideways\n`);
    assert.match(await judge(page), /Line 2 of the captures: /);
    await page.locator(".captures:focus").waitFor();
    assert.equal(await page.evaluate(() => getSelection()?.toString()), "fast sideways");

    page.once("dialog", (dialog) => void dialog.dismiss());
    await click("Delete");
    assert.equal((await draftsShown(page)).length, 5);
    page.once("dialog", (dialog) => void dialog.accept());
    await click("Delete");
    assert.deepEqual(await draftsShown(page), EXAMPLES);
  }));

test("the help has every name that the examples use, and every link to the manual leads somewhere", () => {
  const page = readFileSync(SITE, "utf8");
  const help = /<summary>What your code is given.*?<\/details>/s.exec(page)?.[0] ?? "";
  for (const example of ["guess", "seeker", "blind"]) {
    const source = readFileSync(join(ROOT, `docs/examples/${example}.asm`), "utf8").replace(/;.*/g, "");
    for (const name of source.match(/\b([a-z]+_\w+|[A-Z_]{3,})\b/g) ?? []) {
      assert.ok(help.includes(name) || new RegExp(`^${name}\\b`, "m").test(source), name);
    }
  }
  const manual = join(dirname(SITE), "manual");
  const pages = readdirSync(manual).filter((name) => name.endsWith(".html"));
  for (const path of [SITE, ...pages.map((name) => join(manual, name))]) {
    for (const [, target = ""] of readFileSync(path, "utf8").matchAll(/<(?:a href|img src)="([^":#]+)["#]/g)) {
      assert.ok(existsSync(join(dirname(path), target)), `${path}: ${target}`);
    }
  }
  assert.ok(pages.includes("own-fill.html"));
});
