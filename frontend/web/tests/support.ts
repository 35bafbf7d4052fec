// Real Chromium on the built page, opened as a file, and the desktop program to compare it with.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

import { zipSync } from "fflate";
import { type Browser, type BrowserContextOptions, chromium, type Locator, type Page } from "playwright-core";

export const ROOT = resolve(import.meta.dirname, "../../..");
export const SITE = join(ROOT, "build-web/site/index.html");
export const FRAME_RATE = 1_250_000 / 22_386;

export const PHONE: BrowserContextOptions = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

const scratch = mkdtempSync(join(tmpdir(), "qixlab-web-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

export function scratchFile(name: string, contents?: string | Uint8Array): string {
  const path = join(scratch, name);
  if (contents !== undefined) writeFileSync(path, contents);
  return path;
}

export function qixlab(...words: string[]): Buffer {
  return execFileSync(process.env.QIXLAB_PROGRAM ?? join(ROOT, "build/qixlab"), words, { maxBuffer: 1 << 30, stdio: ["ignore", "pipe", "pipe"] });
}

/** A game of ours as its owner would have it: a zip of chips, and no source. */
export function chipsOf(game: string): Uint8Array {
  const folder = scratchFile(game);
  qixlab("roms", "export", folder, "--source", join(ROOT, "tests/games", game), "--no-sources");
  const names = readdirSync(join(folder, "qixb"));
  return zipSync(Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, "qixb", name))])));
}

export interface DesktopStudy {
  method: { sentences: string[] };
  captures: { experiment: string; pixels: number; cycles: number }[];
  ranking: { fill: string; cycles: number; wrong: number }[];
}

export function desktopStudy(zip: Uint8Array): DesktopStudy {
  return JSON.parse(qixlab("study", "--roms", scratchFile("studied.zip", zip), "--json", "-").toString()) as DesktopStudy;
}

export interface Ranked {
  fill: string;
  cycles: number;
  wrong: boolean;
}

export function desktopRanking(...options: string[]): Ranked[] {
  const path = scratchFile("profile.json");
  qixlab("profile", "--json", path, ...options);
  const { ranking } = JSON.parse(readFileSync(path, "utf8")) as { ranking: { fill: string; cycles: number; wrong: number }[] };
  return ranking.map(({ fill, cycles, wrong }) => ({ fill, cycles, wrong: wrong > 0 }));
}

export async function shownRanking(place: Locator): Promise<Ranked[]> {
  await place.locator(".ranking").waitFor();
  return place.locator(".ranking li").evaluateAll((rows) =>
    rows.map((row) => ({
      fill: row.querySelector(".name")?.textContent ?? "",
      cycles: Number(row.querySelector(".cycles")?.textContent.replaceAll(",", "")),
      wrong: row.querySelector(".wrong") !== null,
    })),
  );
}

/** Set CHROMIUM to use one that is not on the PATH. */
export function launch(): Promise<Browser> {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
  assert.ok(executablePath, "chromium is not installed");
  const off = ["gpu", "quic", "background-networking", "component-update", "sync"];
  // Each new window would spend a second of CPU on the address bar's pop-ups.
  const popUps = "WebUIOmniboxPopup,WebUIOmniboxAimPopup";
  // Our list replaces Playwright's, which turns these off too.
  const online = "AimEnabled,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch";
  off.push(`features=${popUps},${online}`);
  return chromium.launch({ executablePath, args: ["--no-first-run", ...off.map((what) => `--disable-${what}`)] });
}

export interface Visit {
  /** What follows the page's name in its address. */
  at?: string;
  device?: BrowserContextOptions;
  /** Run in the page before its own script. */
  before?: (() => void)[];
}

/** A first visit to the lab. */
export function visit(browser: Browser, how: Visit, use: (page: Page) => Promise<void>): Promise<void> {
  return visitFile(browser, SITE, how, async (page) => {
    await started(page);
    await use(page);
  });
}

/** It fails if the page throws, logs an error, or asks for anything but itself. */
export async function visitFile(browser: Browser, path: string, how: Visit, use: (page: Page) => Promise<void>): Promise<void> {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...how.device });
  context.setDefaultTimeout(90_000);
  const address = pathToFileURL(path).href;
  const faults: string[] = [];
  try {
    const page = await context.newPage();
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith(address) && !/^(blob|data):/.test(url)) faults.push(`fetched ${url}`);
    });
    for (const script of how.before ?? []) await page.addInitScript(script);
    await page.goto(address + (how.at ?? ""));
    await use(page);
  } finally {
    await context.close();
  }
  assert.deepEqual(faults, []);
}

export async function started(page: Page): Promise<void> {
  await page.locator("nav [aria-current]").waitFor();
}

export async function waitForText(place: Locator, text: string | RegExp): Promise<void> {
  await place.filter({ hasText: text }).first().waitFor();
}

export async function downloaded(page: Page, button: string): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: button }).click()]);
  const path = scratchFile(download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

export async function drop(page: Page, name: string, contents: string | Uint8Array): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(file.bytes)], file.name));
      return transfer;
    },
    { name, bytes: [...Buffer.from(contents)] },
  );
  await page.dispatchEvent("main", "drop", { dataTransfer });
}
