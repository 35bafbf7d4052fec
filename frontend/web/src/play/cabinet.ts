// A running game with its overlay and controls. Play has one, and Write another for the user's fill.
import type { GameSetup, LabFacts, Moment } from "../engine/calls.ts";
import type { Engine } from "../engine/engine.ts";
import { drawOverlayOn, imageOf } from "../engine/surface.ts";
import { contextOf, counted, find, onClick, setText } from "../page/dom.ts";
import { remember } from "../page/storage.ts";
import { Gamepads, type Input, listenToHeldControls, listenToKeys } from "./inputs.ts";
import { Pacer } from "./pacer.ts";
import { Speaker } from "./speaker.ts";

const REWIND_SPEED = 2;
/** A click on Rewind goes back at least this far. */
const CLICK_FRAMES = 56;

export class Cabinet {
  /** Called with each new picture. */
  onMoment: (moment: Moment) => void = () => undefined;
  /** Must open the same game without its replay. */
  onLeaveReplay: () => void = () => undefined;

  private readonly root: HTMLElement;
  private readonly engine: Engine;
  private readonly screen: CanvasRenderingContext2D;
  private readonly overlay: HTMLCanvasElement;
  private readonly status: HTMLElement;
  private readonly padStatus: HTMLElement;
  private readonly pauseButton: HTMLButtonElement;
  private readonly startButton: HTMLButtonElement;
  private readonly view: HTMLSelectElement;
  private readonly sound: HTMLInputElement;
  private readonly pacer: Pacer;
  private readonly speaker: Speaker;
  private readonly gamepads = new Gamepads((input) => this.handle(input));

  private paused = false;
  private rewinding = false;
  private stale = true;
  private framesRewound = 0;

  /** Keys reach the game while the focus is in `keyboardArea`. Call open() at once. */
  constructor(root: HTMLElement, keyboardArea: HTMLElement, engine: Engine, facts: LabFacts) {
    root.append(find(document, "#cabinet", HTMLTemplateElement).content.cloneNode(true));
    this.root = root;
    this.engine = engine;
    this.pacer = new Pacer(facts.frameRate);
    this.speaker = new Speaker(facts.sampleRate);
    this.screen = contextOf(find(root, ".screen", HTMLCanvasElement));
    this.overlay = find(root, ".overlay", HTMLCanvasElement);
    this.status = find(root, ".game-status", HTMLElement);
    this.padStatus = find(root, ".pad-status", HTMLElement);
    this.pauseButton = find(root, "[data-tap=pause]", HTMLButtonElement);
    this.startButton = find(root, "[data-tap=new-game]", HTMLButtonElement);
    this.view = find(root, ".view", HTMLSelectElement);
    this.sound = find(root, ".sound", HTMLInputElement);
    remember("view", this.view);
    remember("sound", this.sound);

    drawOverlayOn(this.overlay, engine);
    new ResizeObserver(() => (this.stale = true)).observe(this.overlay);
    this.view.addEventListener("change", () => (this.stale = true));
    for (const command of ["new-game", "pause", "step", "step-back"]) {
      onClick(root, `[data-tap=${command}]`, () => this.tap(command));
    }
    onClick(root, "[data-hold=rewind]", () => this.rewind(Math.max(CLICK_FRAMES - this.framesRewound, 0)));
    listenToHeldControls(root, (input) => this.handle(input));
    listenToKeys(
      (target) => this.showing() && keyboardArea.contains(target),
      (input) => this.handle(input),
    );
    const tick = (now: number): void => {
      this.tick(now);
      requestAnimationFrame(tick);
    };
    requestAnimationFrame(tick);
  }

  /** If it throws, the game goes on as it was. */
  open(setup: GameSetup): void {
    this.engine.call("open", setup);
    this.setPaused(false);
  }

  focus(): void {
    this.screen.canvas.focus({ preventScroll: true });
  }

  private showing(): boolean {
    return this.root.closest("[hidden]") === null;
  }

  private tap(command: string): void {
    for (const down of [true, false]) this.handle({ source: `tap ${command}`, command, down });
  }

  private handle({ source, command, down, secondPlayer = false }: Input): void {
    const actions: Record<string, () => void> = {
      "new-game": () => {
        if (!this.engine.call("moment", null).playersOwn) this.onLeaveReplay();
        this.engine.call("startGame", null);
        this.focus(); // the button is about to be disabled
        this.setPaused(false);
      },
      pause: () => this.setPaused(!this.paused),
      step: () => {
        this.setPaused(true);
        this.advance();
      },
      "step-back": () => {
        this.setPaused(true);
        this.rewind(1);
      },
      view: () => {
        this.view.selectedIndex = (this.view.selectedIndex + 1) % this.view.length;
        this.view.dispatchEvent(new Event("change"));
      },
    };
    const action = actions[command];
    if (command === "rewind" && down) this.framesRewound = 0;
    if (command === "rewind") this.rewinding = down;
    else if (!action) this.engine.call("input", { input: source, command, down, secondPlayer });
    else if (down) action();
  }

  private setPaused(paused: boolean): void {
    this.paused = paused;
    this.stale = true;
    setText(this.pauseButton, paused ? "Resume" : "Pause");
  }

  private tick(now: number): void {
    const due = this.pacer.framesDue(now);
    if (!this.showing()) return;
    setText(this.padStatus, this.gamepads.poll());
    if (this.rewinding && due > 0) this.rewind(REWIND_SPEED * due);
    for (let i = 0; i < due && !this.paused && !this.rewinding; i++) this.advance();
    if (this.stale) this.draw();
  }

  private advance(): void {
    const sound = this.engine.call("advance", null);
    if (this.sound.checked && !this.paused) this.speaker.play(sound);
    this.stale = true;
  }

  private rewind(frames: number): void {
    this.engine.call("rewind", { frames });
    this.framesRewound += frames;
    this.stale = true;
  }

  private draw(): void {
    this.stale = false;
    const moment = this.engine.call("moment", null);
    this.screen.putImageData(imageOf(new Uint32Array(moment.pixels.buffer), this.screen.canvas.width), 0, 0);
    this.root.dataset.frame = String(moment.frame);
    setText(this.status, this.describe(moment));
    this.startButton.disabled = moment.busy;
    this.drawOverlay();
    this.onMoment(moment);
  }

  private drawOverlay(): void {
    const { overlay } = this;
    // A phone's three pixels to one would cost more than they show.
    const density = Math.min(devicePixelRatio, 2);
    const columns = Math.round(overlay.clientWidth * density);
    const rows = Math.round(overlay.clientHeight * density);
    if (columns === 0 || rows === 0) return;
    if (overlay.width !== columns || overlay.height !== rows) Object.assign(overlay, { width: columns, height: rows });
    this.engine.call("drawOverlay", { columns, rows, view: Number(this.view.value) });
  }

  private describe({ fault, hint, replaying, lastCapture }: Moment): string {
    if (fault) return `The game has stopped. ${fault}`;
    const sentences = [this.paused ? "Paused." : "", replaying ? "A replay is playing. Move to take over." : ""];
    if (hint) {
      sentences.push(`${hint}.`);
    } else if (lastCapture) {
      const { fill, pixels, cycles, mistake } = lastCapture;
      sentences.push(
        mistake
          ? `${fill} filled wrongly: ${mistake}.`
          : `${fill} filled ${counted(pixels, "pixel")} in ${counted(cycles, "cycle")}.`,
      );
    }
    return sentences.join(" ").trim();
  }
}
