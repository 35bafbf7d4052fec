// The Study part: a worker plays a game that it knows nothing of, and says how it fills.
import { Bench, Stopped } from "../engine/bench.ts";
import type { LabFacts, Progress, Request, RomSet, StudyAnswer, Totals } from "../engine/calls.ts";
import { imageOf } from "../engine/surface.ts";
import { contextOf, counted, download, element, find, grouped, onClick, prefersStillness, setText } from "../page/dom.ts";
import { IDEAS } from "../page/ideas.ts";
import { messageOf } from "../page/notices.ts";
import { rankingList } from "../page/ranking.ts";
import { Projector } from "../race/projector.ts";
import { SlowMotion } from "./slow_motion.ts";

const GAME = "this game";
const SCREEN_SIZE = 256;

/** The style sheet shows each element whose data-in names the stage. */
type Stage = "idle" | "running" | "guessing" | "answered" | "unsure";

function verdictOn(guess: string, hidden: string, nearest: string | null): string {
  const yours = guess === "" ? "" : guess === hidden ? ", as you guessed" : `; you guessed ${guess}`;
  const studys = nearest === hidden ? "named it too" : nearest === null ? "could not name it" : `took it for ${nearest}`;
  return `It was ${hidden}${yours}. The study, which was not told, ${studys}.`;
}

export class Study {
  private readonly root = find(document, "#study", HTMLElement);
  private readonly status = find(this.root, ".study-status", HTMLElement);
  private readonly screen = contextOf(find(this.root, ".study-screen", HTMLCanvasElement));
  private readonly found = find(this.root, ".found", HTMLElement);
  private readonly choice = find(this.root, ".studied-capture", HTMLSelectElement);
  private readonly guess = find(this.root, ".guess", HTMLSelectElement);
  private readonly race = find(this.root, ".watch", HTMLElement);
  private readonly slowMotion = new SlowMotion(find(this.root, ".slow-motion", HTMLElement));
  /** Its worker keeps the study, so only a new one may end it. */
  private readonly bench = new Bench();
  private readonly racers = new Bench();
  private readonly facts: LabFacts;
  private readonly projector: Projector;
  private answer: StudyAnswer | undefined;
  private hidden = "";

  constructor(facts: LabFacts) {
    this.facts = facts;
    this.projector = new Projector(this.race, facts);
    this.bench.onProgress = (progress) => this.showProgress(progress);
    this.guess.append(...facts.fills.map((fill) => new Option(`${fill}: ${IDEAS[fill]?.motto ?? ""}`, fill)));
    this.choice.addEventListener("change", () => this.attempt(this.showCapture()));
    onClick(this.root, ".study-hidden", () => this.studyHiddenStrategy());
    onClick(this.root, ".reveal", () => this.reveal());
    onClick(this.root, ".stop", () => {
      this.bench.close();
      this.enter("idle", "The study was stopped.");
    });
    onClick(this.root, ".download-study", () => download("study.replay", this.answer?.replay ?? ""));
    onClick(this.root, ".download-list", () => download("captures.txt", this.answer?.list ?? ""));
  }

  studySet(set: RomSet): void {
    this.hidden = "";
    this.attempt(this.run(set.name, { set }));
  }

  private studyHiddenStrategy(): void {
    const { fills } = this.facts;
    this.hidden = fills[Math.floor(Math.random() * fills.length)] ?? "";
    this.guess.value = "";
    this.attempt(this.run("HELIX, with a hidden strategy", { fill: this.hidden }));
  }

  private attempt(work: Promise<void>): void {
    work.catch((error: unknown) => error instanceof Stopped || this.enter("idle", messageOf(error)));
  }

  private enter(stage: Stage, words: string): void {
    this.root.dataset.stage = stage;
    setText(this.status, words);
  }

  private async run(name: string, request: Request<"study">): Promise<void> {
    for (const bench of [this.bench, this.racers]) bench.close();
    for (const stale of [".found", ".whole-set", ".verdict-on-guess"]) find(this.root, stale, HTMLElement).replaceChildren();
    setText(find(this.root, ".studied-name", HTMLElement), name);
    this.screen.clearRect(0, 0, SCREEN_SIZE, SCREEN_SIZE);
    this.enter("running", "Looking for a game to play…");
    this.status.scrollIntoView({ block: "nearest" });

    const answer = (this.answer = await this.bench.call("study", request));
    if (answer.cannotTell) {
      this.enter("unsure", `Cannot tell how it fills. ${answer.cannotTell} This is the screen where it stopped.`);
      return;
    }
    const { captures, findings } = answer;
    find(this.root, ".findings", HTMLElement).replaceChildren(
      ...findings.flatMap(({ topic, text }) => [element("dt", {}, topic), element("dd", {}, text)]),
    );
    this.choice.replaceChildren(
      ...captures.map(({ experiment, pixels, cycles }) => new Option(`${experiment}: ${counted(pixels, "pixel")}, ${counted(cycles, "cycle")}`)),
    );
    const sizes = captures.map(({ pixels }) => pixels);
    this.choice.selectedIndex = sizes.indexOf(Math.max(...sizes));
    this.enter(
      this.hidden ? "guessing" : "answered",
      `From ${counted(captures.length, "capture")}. No source was used, so the cycles are estimates.`,
    );
    if (captures.length > 0) await Promise.all([this.showCapture(), this.rank(answer)]);
  }

  private showProgress({ frames, pixels, experiment }: Progress): void {
    const image = imageOf(new Uint32Array(pixels.buffer), SCREEN_SIZE);
    this.screen.putImageData(image, 0, 0);
    if (experiment !== undefined) {
      const canvas = element("canvas", { width: SCREEN_SIZE, height: SCREEN_SIZE, ariaHidden: "true" });
      contextOf(canvas).putImageData(image, 0, 0);
      this.found.append(element("figure", {}, canvas, element("figcaption", {}, experiment)));
    }
    setText(find(this.root, ".frames-played", HTMLElement), `${grouped(frames)} frames played`);
    const kept = this.found.childElementCount;
    if (kept > 0) setText(this.status, `Playing, and going back when it dies: ${counted(kept, "capture")} so far.`);
  }

  private reveal(): void {
    setText(find(this.root, ".verdict-on-guess", HTMLElement), verdictOn(this.guess.value, this.hidden, this.answer?.nearest ?? null));
    this.enter("answered", this.status.textContent);
    find(this.root, ".how", HTMLElement).focus();
  }

  private async showCapture(): Promise<void> {
    this.race.ariaBusy = "true";
    this.racers.stop();
    const index = this.choice.selectedIndex;
    const { scene, film, slowMotion } = await this.bench.call("studiedFilm", { index });
    if (index !== this.choice.selectedIndex) return;
    this.slowMotion.load(slowMotion, scene);
    const ours = await Promise.all(this.facts.fills.map((fill) => this.racers.call("film", { captures: scene.captures, fill })));
    this.projector.load([{ ...film, fill: GAME, split: false }, ...ours], scene);
    this.race.ariaBusy = "false";
    if (!prefersStillness()) this.projector.play();
  }

  private async rank({ captures, list }: StudyAnswer): Promise<void> {
    const sum = (part: Exclude<keyof Totals, "fill">): number => captures.reduce((total, capture) => total + capture[part], 0);
    const game = { fill: GAME, cycles: sum("cycles"), painting: sum("painting"), wrong: sum("wrong") };
    const ours = await Promise.all(this.facts.fills.map((fill) => this.bench.call("judge", { captures: list, fill })));
    find(this.root, ".whole-set", HTMLElement).replaceChildren(rankingList([...ours, game], this.facts, { captures: captures.length, ideas: false }));
  }
}
