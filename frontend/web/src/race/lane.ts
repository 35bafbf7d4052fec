// One strategy's picture and budget in the race.
import type { Film, LabFacts, Scene } from "../engine/calls.ts";
import { counted, element, grouped, setText } from "../page/dom.ts";
import { FieldPicture } from "../page/field_picture.ts";
import { IDEAS } from "../page/ideas.ts";
import { CostBar } from "../page/ranking.ts";
import { Reel } from "./reel.ts";

/** A browser skips pixels when it shrinks a canvas by much more than half, and thin walls would vanish. */
function laneZoom(): number {
  return innerWidth * devicePixelRatio < 700 ? 1 : 2;
}

export class Lane {
  readonly root: HTMLElement;
  private readonly film: Film;
  private readonly scene: Scene;
  private readonly picture: FieldPicture;
  private readonly bar: CostBar;
  private readonly state = element("span", { className: "state" });
  private readonly spent = element("span", { className: "spent" });
  private readonly reel: Reel;
  private shown = -1;

  /** `mostCycles` is the end of the scale that all the lanes share. */
  constructor(film: Film, scene: Scene, mostCycles: number, facts: LabFacts) {
    this.film = film;
    this.scene = scene;
    this.reel = new Reel(film.frames, scene.shades);
    this.picture = FieldPicture.labelled(`The field as ${film.fill} works on it`, laneZoom());
    this.bar = new CostBar(mostCycles, facts.frameCycles);
    this.root = element(
      "figure",
      { className: facts.fills.includes(film.fill) ? "lane" : "lane mine" },
      element(
        "figcaption",
        {},
        element("b", { className: "name" }, film.fill),
        element("span", { className: "motto" }, IDEAS[film.fill]?.motto ?? "As the study saw it"),
      ),
      this.picture.canvas,
      this.bar.root,
      element("div", { className: "tally" }, this.spent, this.state),
    );
  }

  /** As it stands once that many frames have been run. */
  show(frame: number): void {
    const { frames, wrong } = this.film;
    frame = Math.min(frame, frames.length + 1);
    if (frame === this.shown) return;
    this.shown = frame;
    this.picture.draw(this.reel.shadesAt(frame), this.scene.qix);

    const spent = this.reel.spentAt(frame);
    const done = frame >= frames.length;
    this.bar.show(spent);
    this.root.dataset.state = !done ? "working" : wrong > 0 ? "wrong" : "done";
    setText(this.state, !done ? "" : wrong > 0 ? "wrong" : counted(frames.length, "frame"));
    setText(this.spent, `${grouped(spent.cycles)} cycles`);
  }
}
