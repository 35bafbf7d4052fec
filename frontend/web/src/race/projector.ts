// Plays the lanes together, under a scrubber.
import type { Film, LabFacts, Scene } from "../engine/calls.ts";
import { find, onClick, setText } from "../page/dom.ts";
import { COLOURS } from "../page/field_picture.ts";
import { Pacer } from "../play/pacer.ts";
import { Lane } from "./lane.ts";

export class Projector {
  private readonly root: HTMLElement;
  private readonly facts: LabFacts;
  private readonly scrubber: HTMLInputElement;
  private readonly speed: HTMLSelectElement;
  private readonly button: HTMLButtonElement;
  private lanes: Lane[] = [];
  private last = 0;
  private animation: number | undefined;

  constructor(root: HTMLElement, facts: LabFacts) {
    root.append(find(document, "#projector", HTMLTemplateElement).content.cloneNode(true));
    for (const [name, colour] of Object.entries(COLOURS)) document.body.style.setProperty(`--${name}`, colour);
    this.root = root;
    this.facts = facts;
    this.scrubber = find(root, ".scrubber", HTMLInputElement);
    this.speed = find(root, ".speed", HTMLSelectElement);
    this.button = onClick(root, ".run-race", () => (this.animation === undefined ? this.play() : this.pause()));
    onClick(root, ".frame-back", () => this.holdAt(this.frame - 1));
    onClick(root, ".frame-on", () => this.holdAt(this.frame + 1));
    this.scrubber.addEventListener("input", () => this.holdAt(this.frame));
    this.speed.addEventListener("change", () => {
      if (this.animation !== undefined) this.play();
    });
  }

  private get frame(): number {
    return this.scrubber.valueAsNumber;
  }

  load(films: Film[], scene: Scene): void {
    const most = Math.max(this.facts.frameCycles * 1.1, ...films.map(({ cycles }) => cycles));
    this.lanes = films.map((film) => new Lane(film, scene, most, this.facts));
    const legend = find(this.root, ".legend", HTMLElement);
    find(this.root, ".lanes", HTMLElement).replaceChildren(...this.lanes.map(({ root }) => root), legend);
    // One frame more than the slowest takes, in which all are at rest.
    this.last = Math.max(...films.map(({ frames }) => frames.length)) + 1;
    this.scrubber.max = String(this.last);
    this.holdAt(0);
  }

  play(from = this.frame === this.last ? 0 : this.frame): void {
    this.holdAt(from);
    setText(this.button, "Pause");
    const pacer = new Pacer(this.facts.frameRate / Number(this.speed.value));
    const tick = (now: number): void => {
      this.show(this.frame + pacer.framesDue(now));
      if (this.frame === this.last) this.pause();
      else this.animation = requestAnimationFrame(tick);
    };
    this.animation = requestAnimationFrame(tick);
  }

  private pause(): void {
    if (this.animation !== undefined) cancelAnimationFrame(this.animation);
    this.animation = undefined;
    setText(this.button, this.frame === this.last ? "Again" : "Play");
  }

  private holdAt(frame: number): void {
    this.show(frame);
    this.pause();
  }

  private show(wanted: number): void {
    this.scrubber.value = String(wanted);
    const { frame } = this;
    for (const lane of this.lanes) lane.show(frame);
    const words = `Frame ${frame} of ${this.last}, ${(frame / this.facts.frameRate).toFixed(2)} s`;
    this.scrubber.ariaValueText = words;
    setText(find(this.root, ".frame-count", HTMLElement), words);
  }
}
