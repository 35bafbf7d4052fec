// The lab's main paths in the other two engines.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { crc32 } from "node:zlib";

import { pictureOnDesktop } from "./display.ts";
import { chipsOf, desktopRanking, desktopStudy, ROOT, SITE } from "./support.ts";
import { BROWSERS, inSession, type Send, until } from "./webdriver.ts";

const birch = chipsOf("birch");
const replay = join(ROOT, "roms_free/helix/demos/first_capture.replay");

class Tab {
  readonly send: Send;

  constructor(send: Send) {
    this.send = send;
  }

  async run<Args extends unknown[], Result>(script: (...args: Args) => Result, ...args: Args): Promise<Result> {
    return (await this.send("execute/sync", { script: `return (${String(script)})(...arguments)`, args })) as Result;
  }

  texts(selector: string): Promise<string[]> {
    return until(() =>
      this.run((wanted) => {
        const found = [...document.querySelectorAll(wanted)].map(({ textContent }) => textContent);
        return found.some(Boolean) ? found : null;
      }, selector),
    );
  }

  async open(part: string): Promise<void> {
    await this.send("url", { url: `${pathToFileURL(SITE).href}#${part}` });
    await this.texts(`nav [aria-current][href="#${part}"]`);
  }

  click(selector: string): Promise<void> {
    return this.run((wanted) => document.querySelector<HTMLElement>(wanted)?.click(), selector);
  }

  async press(keys: string): Promise<void> {
    const actions = Array.from(keys).flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
    await this.send("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }

  drop(name: string, contents: Uint8Array): Promise<void> {
    return this.run(
      (fileName, bytes) => {
        const dataTransfer = { files: [new File([Uint8Array.from(bytes)], fileName)] };
        dispatchEvent(Object.assign(new Event("drop"), { dataTransfer }));
      },
      name,
      [...contents],
    );
  }

  async rankedCycles(place: string): Promise<number[]> {
    return (await this.texts(`${place} .ranking .cycles`)).map((text) => Number(text.replaceAll(",", "")));
  }

  async typeInEditor(text: string): Promise<void> {
    await this.run(() => document.querySelector<HTMLElement>(".cm-content")?.focus());
    await this.press(text);
    await until(() => this.run((typed) => Object.values(localStorage).join().includes(typed), text));
  }
}

for (const name of Object.keys(BROWSERS) as (keyof typeof BROWSERS)[]) {
  test(`${name} plays, races, studies and judges as the desktop does, and two tabs keep their drafts`, () =>
    inSession(name, async (send) => {
      const tab = new Tab(send);
      await tab.open("play");
      await tab.drop("first.replay", readFileSync(replay));
      await until(async () => (await tab.texts(".game-status")).join().includes("polygon filled"));
      await tab.press("p");
      await until(async () => (await tab.texts(".game-status")).join().includes("Paused"));
      const [frame, rgba] = await tab.run(() => [
        document.querySelector<HTMLElement>(".cabinet")?.dataset.frame,
        [...(document.querySelector<HTMLCanvasElement>(".screen")?.getContext("2d")?.getImageData(0, 0, 256, 256).data ?? [])],
      ] as const);
      assert.equal(crc32(Uint8Array.from(rgba.filter((_, i) => i % 4 !== 3))), pictureOnDesktop(Number(frame), "--replay", replay));

      await tab.open("race");
      await tab.click(".rank-all");
      assert.deepEqual(await tab.rankedCycles("#race .whole-set"), desktopRanking("--fill", "all").map(({ cycles }) => cycles));

      await tab.open("study");
      await tab.drop("birch.zip", birch);
      assert.deepEqual(await tab.rankedCycles("#study"), desktopStudy(birch).ranking.map(({ cycles }) => cycles));

      await tab.open("write");
      await tab.click(".judge");
      assert.match((await tab.texts(".verdict .mine")).join(), /wrong on/);

      const first = await send("window");
      await send("window", (await send("window/new", { type: "tab" })) as object);
      await tab.open("write");
      await tab.typeInEditor(";second");
      await send("window", { handle: first });
      await tab.typeInEditor(";first");
      assert.match(await tab.run(() => Object.values(localStorage).join()), /;second/);
    }));
}
