// The Race part: one capture, filled by every strategy on the emulated board.
import { Bench, Stopped } from "../engine/bench.ts";
import type { Film, LabFacts, Scene } from "../engine/calls.ts";
import type { Engine } from "../engine/engine.ts";
import { counted, element, find, grouped, onClick, prefersStillness, setText } from "../page/dom.ts";
import { messageOf, notify } from "../page/notices.ts";
import { ranked, rankingList } from "../page/ranking.ts";
import { isText, load, save } from "../page/storage.ts";
import { Projector } from "./projector.ts";
import { SketchPad } from "./sketch_pad.ts";

const FIRST_CAPTURE = "fast qix 61,65 line 72,200 72,136 128,136 128,72 176,72 176,112 224,112\n";

export interface PlayedCapture {
  scene: Scene;
  fill: string;
  cycles: number;
}

const MOST_UNDONE = 50;

function builtinLabels(screens: string[]): string[] {
  return screens.map((name, i) => {
    const first = screens.indexOf(name);
    return first === screens.lastIndexOf(name) ? name : `${name}, ${i - first + 1}`;
  });
}

function conclusion(films: Film[], { frameRate, frameCycles }: LabFacts, played?: PlayedCapture): string {
  const right = ranked(films).filter(({ wrong }) => wrong === 0);
  const wrong = films.filter((film) => film.wrong > 0).map(({ fill }) => fill);
  const [best, worst] = [right[0], right.at(-1)];
  if (!best || !worst) return "";
  const seconds = ({ cycles }: Film): string => (cycles / frameCycles / frameRate).toFixed(cycles < frameCycles ? 3 : 2);
  const sentences = [
    `On this line ${best.fill} wins, in ${counted(best.cycles, "cycle")} or ${seconds(best)} seconds.`,
    `The slowest, ${worst.fill}, takes ${(worst.cycles / best.cycles).toFixed(1)} times as long.`,
  ];
  if (best.split) sentences.unshift("This line has a Qix on each side, so the right answer is to fill nothing.");
  if (wrong.length > 0) {
    sentences.push(`${new Intl.ListFormat("en").format(wrong)} got it wrong, and a wrong fill ranks last however quick it is.`);
  }
  const here = films.find(({ fill }) => fill === played?.fill);
  if (played && here && here.cycles !== played.cycles) {
    sentences.push(
      `In Play, ${played.fill} took ${grouped(played.cycles)} cycles and here ${grouped(here.cycles)}: ` +
        "the game paces its painting so that you can watch, which costs cycles of its own, and the race does not.",
    );
  }
  return sentences.join(" ");
}

export class Race {
  private readonly root = find(document, "#race", HTMLElement);
  private readonly status = find(this.root, ".race-status", HTMLElement);
  private readonly choice = find(this.root, ".capture-choice", HTMLSelectElement);
  private readonly pad = new SketchPad(find(this.root, ".sketch", HTMLCanvasElement), (words, list) =>
    list === undefined ? setText(this.status, words) : this.raceList(list, words),
  );
  private readonly undoButton = onClick(this.root, ".undo", () => this.undo());
  private readonly clearButton = onClick(this.root, ".clear-field", () => this.raceList(FIRST_CAPTURE));
  private readonly bench = new Bench();
  private readonly engine: Engine;
  private readonly facts: LabFacts;
  private readonly projector: Projector;
  private readonly newestPlayed: () => PlayedCapture | string;
  private scene: Scene | undefined;
  private earlierScenes: Scene[] = [];

  constructor(engine: Engine, facts: LabFacts, newestPlayed: () => PlayedCapture | string) {
    this.newestPlayed = newestPlayed;
    this.engine = engine;
    this.facts = facts;
    this.projector = new Projector(find(this.root, ".watch", HTMLElement), facts);
    for (const place of this.root.querySelectorAll(".frame-cycles")) setText(place, grouped(facts.frameCycles));

    this.choice.append(...builtinLabels(facts.builtinScreens).map((label, i) => new Option(label, String(i))));
    this.choice.addEventListener("change", () => {
      const { value } = this.choice;
      this.race(engine.call("scene", { captures: "", index: Number(value) }));
      this.choice.value = value;
    });
    onClick(this.root, ".use-played", () => this.racePlayed());
    onClick(this.root, ".go-watch", () => {
      find(this.root, ".watch", HTMLElement).scrollIntoView();
      this.projector.play(0);
    });
    const rankAll = onClick(this.root, ".rank-all", () => void this.rankBuiltinSet(rankAll));
    setText(rankAll, `Rank them on all ${facts.builtinScreens.length} built-in captures`);
  }

  /** The capture list that ends with the line being raced. */
  get captures(): string {
    return this.scene?.captures ?? load("race", isText) ?? FIRST_CAPTURE;
  }

  /** Call when the part comes into view. */
  enter(): void {
    if (!this.scene && !this.raceList(this.captures)) this.raceList(FIRST_CAPTURE);
  }

  racePlayed(): void {
    const played = this.newestPlayed();
    if (typeof played === "string") notify(played);
    else this.race(played.scene, "", played);
  }

  /** `words` stay under the field. */
  race(scene: Scene, words = "", played?: PlayedCapture): void {
    if (this.scene) this.earlierScenes = [...this.earlierScenes.slice(-MOST_UNDONE), this.scene];
    this.scene = scene;
    this.undoButton.disabled = this.earlierScenes.length === 0;
    this.clearButton.hidden = scene.captures.match(/^(fast|slow) /gm)?.length === 1;
    this.choice.value = "";
    this.pad.show(scene);
    save("race", scene.captures);
    this.bench.stop();
    this.root.ariaBusy = "true";
    setText(this.status, words || "Running every strategy on the emulated board…");
    Promise.all(this.facts.fills.map((fill) => this.bench.call("film", { captures: scene.captures, fill })))
      .then((films) => {
        setText(this.status, words);
        this.present(films, scene, played);
      })
      .catch((error: unknown) => {
        if (error instanceof Stopped) return;
        this.root.ariaBusy = "false";
        setText(this.status, messageOf(error));
      });
  }

  private undo(): void {
    const scene = this.earlierScenes.pop();
    if (!scene) return;
    this.scene = undefined;
    this.race(scene);
  }

  /** Races the list's last capture. False if no player could have made it. */
  private raceList(captures: string, words = ""): boolean {
    try {
      this.race(this.engine.call("scene", { captures }), words);
      return true;
    } catch (error) {
      this.pad.reset();
      setText(this.status, `That will not do: ${messageOf(error).replace(/^captures:\d+: /, "")}.`);
      return false;
    }
  }

  private present(films: Film[], scene: Scene, played?: PlayedCapture): void {
    this.root.ariaBusy = "false";
    this.projector.load(films, scene);
    if (!prefersStillness()) this.projector.play();
    find(this.root, ".this-line", HTMLElement).replaceChildren(
      element("p", { className: "conclusion" }, conclusion(films, this.facts, played)),
      rankingList(films, this.facts, { captures: 1, ideas: true }),
    );
  }

  private async rankBuiltinSet(button: HTMLButtonElement): Promise<void> {
    const { facts } = this;
    const place = find(this.root, ".whole-set", HTMLElement);
    if (place.ariaBusy === "true") return;
    place.ariaBusy = "true";
    place.replaceChildren("Running…");
    const benches = [new Bench(), new Bench()] as const;
    try {
      const verdicts = await Promise.all(
        facts.fills.map((fill, i) => benches[i % 2 ? 1 : 0].call("judge", { captures: "", fill })),
      );
      place.replaceChildren(rankingList(verdicts, facts, { captures: facts.builtinScreens.length, ideas: false }));
      place.focus({ preventScroll: true });
      button.hidden = true;
    } catch (error) {
      place.replaceChildren(messageOf(error));
    } finally {
      place.ariaBusy = "false";
      for (const bench of benches) bench.close();
    }
  }
}
