// One capture's reads, marks and paint, slowly enough to see their order.
import type { GameFilm, Scene } from "../engine/calls.ts";
import { counted, find, onClick, prefersStillness, setText } from "../page/dom.ts";
import { FieldPicture } from "../page/field_picture.ts";
import { Reel } from "../race/reel.ts";

const STEP_MS = 40;

export class SlowMotion {
  private readonly picture: FieldPicture;
  private readonly slider: HTMLInputElement;
  private readonly button: HTMLButtonElement;
  private readonly spent: HTMLElement;
  private shown: { reel: Reel; scene: Scene } | undefined;
  private timer: number | undefined;

  constructor(root: HTMLElement) {
    this.picture = new FieldPicture(find(root, "canvas", HTMLCanvasElement));
    this.slider = find(root, "input", HTMLInputElement);
    this.spent = find(root, "output", HTMLElement);
    this.button = onClick(root, "button", () => (this.timer === undefined ? this.play() : this.pause()));
    this.slider.addEventListener("input", () => {
      this.pause();
      this.show(this.slider.valueAsNumber);
    });
  }

  load({ frames }: GameFilm, scene: Scene): void {
    this.pause();
    this.shown = { reel: new Reel(frames, scene.shades), scene };
    this.slider.max = String(frames.length + 1);
    this.show(frames.length + 1);
    if (!prefersStillness()) this.play();
  }

  private get ended(): boolean {
    return this.slider.value === this.slider.max;
  }

  private play(): void {
    if (this.ended) this.show(0);
    setText(this.button, "Pause");
    this.timer = window.setInterval(() => (this.ended ? this.pause() : this.show(this.slider.valueAsNumber + 1)), STEP_MS);
  }

  private pause(): void {
    clearInterval(this.timer);
    this.timer = undefined;
    setText(this.button, "Play");
  }

  private show(step: number): void {
    if (!this.shown) return;
    const { reel, scene } = this.shown;
    this.slider.value = String(step);
    this.picture.draw(reel.shadesAt(step), scene.qix);
    setText(this.spent, counted(reel.spentAt(step).cycles, "cycle"));
  }
}
