// The field that the user draws on, with a pointer or with keys.
import type { Point, Scene } from "../engine/calls.ts";
import { FIELD } from "../page/field.ts";
import { COLOURS, COLUMNS, FieldPicture, isOpenIn, ROWS } from "../page/field_picture.ts";
import { captureText, distance, GRID, placeForQix, Sketch, snapped } from "./sketch.ts";

/** In pixels of the field: how near a press must be to pick up the Qix, and how far a tap may stray. */
const QIX_REACH = 14;
const TAP_REACH = 5;
/** And how near a wall a finger must land to draw. */
const WALL_REACH = 16;

const ARROWS: Record<string, Point> = {
  ArrowUp: { x: 0, y: -GRID },
  ArrowDown: { x: 0, y: GRID },
  ArrowLeft: { x: -GRID, y: 0 },
  ArrowRight: { x: GRID, y: 0 },
};

/** `captures` is absent if the stroke came to nothing. `words` says what was done that the user did not ask for. */
export type SketchSink = (words: string, captures?: string) => void;

export class SketchPad {
  private readonly picture: FieldPicture;
  private readonly onCapture: SketchSink;
  private scene: Scene | undefined;
  private qix: Point[] = [];
  private sketch: Sketch | undefined;
  private press: { at: Point; pointer: number; qix: number; moved: boolean } | undefined;
  private cursor: Point = snapped({ x: FIELD.x / 2, y: FIELD.y });

  /** `onCapture` is given a capture list whenever the user has changed the line or the Qix. */
  constructor(canvas: HTMLCanvasElement, onCapture: SketchSink) {
    this.picture = new FieldPicture(canvas);
    this.onCapture = onCapture;
    const listen = (types: string[], action: () => void): void =>
      types.forEach((type) => canvas.addEventListener(type, action));
    canvas.addEventListener("pointerdown", (event) => this.pointerDown(event));
    canvas.addEventListener("pointermove", (event) => this.pointerMove(event));
    canvas.addEventListener("pointerup", (event) => this.pointerUp(event));
    // This follows pointerdown. A finger that can neither draw nor drag scrolls the page, which cancels its press.
    canvas.addEventListener("touchstart", (event) => this.claimsPress() && event.preventDefault(), { passive: false });
    canvas.addEventListener("keydown", (event) => this.keyDown(event));
    listen(["pointercancel", "blur"], () => this.reset());
    listen(["focus"], () => this.draw());
  }

  show(scene: Scene): void {
    this.scene = scene;
    this.reset();
  }

  /** Back to the scene, dropping whatever was half done. */
  reset(): void {
    this.qix = [...(this.scene?.qix ?? [])];
    this.sketch = this.press = undefined;
    this.draw();
  }

  private pointOf({ offsetX, offsetY }: PointerEvent): Point {
    const { clientWidth, clientHeight } = this.picture.canvas;
    return { x: (offsetX * COLUMNS) / clientWidth, y: (offsetY * ROWS) / clientHeight };
  }

  private pointerDown(event: PointerEvent): void {
    if (!event.isPrimary || event.button !== 0) return;
    this.picture.canvas.setPointerCapture(event.pointerId);
    const at = this.pointOf(event);
    const qix = this.qix.findIndex((place) => distance(place, at) < QIX_REACH);
    this.press = { at, pointer: event.pointerId, qix, moved: false };
  }

  private claimsPress(): boolean {
    const { press, scene } = this;
    if (!press || !scene) return false;
    const { x, y } = snapped(press.at);
    const around = Array.from({ length: WALL_REACH + 1 }, (_, i) => 2 * i - WALL_REACH);
    const isWall = (point: Point): boolean => !isOpenIn(scene.earlierFills, point);
    return press.qix >= 0 || around.some((off) => isWall({ x: x + off, y }) || isWall({ x, y: y + off }));
  }

  private pointerMove(event: PointerEvent): void {
    const { press } = this;
    if (press?.pointer !== event.pointerId) return;
    const at = this.pointOf(event);
    press.moved ||= distance(at, press.at) > TAP_REACH;
    if (!press.moved || (event.pointerType === "touch" && !this.claimsPress())) return;
    if (press.qix >= 0) this.qix[press.qix] = placeForQix(at);
    else (this.sketch ??= this.sketchFrom(press.at)).moveTo(at);
    this.draw();
  }

  private pointerUp(event: PointerEvent): void {
    const { press } = this;
    if (press?.pointer !== event.pointerId) return;
    this.press = undefined;
    if (this.sketch) this.finishLine(this.sketch);
    else if (press.qix >= 0 || !press.moved) this.placeQix(Math.max(press.qix, 0), this.pointOf(event));
  }

  private keyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    const step = ARROWS[event.key];
    if (step) {
      this.cursor = snapped({ x: this.cursor.x + step.x, y: this.cursor.y + step.y });
      this.sketch?.moveTo(this.cursor);
      if (this.sketch?.closed) this.finishLine(this.sketch);
    } else if (event.key === "Enter" || event.key === " ") {
      if (this.sketch) this.finishLine(this.sketch);
      else this.sketch = this.sketchFrom(this.cursor);
    } else if (event.key.toLowerCase() === "q" && !this.sketch) {
      this.placeQix(0, this.cursor);
    } else if (event.key === "Escape") {
      this.reset();
    } else {
      return;
    }
    event.preventDefault();
    this.draw();
  }

  private sketchFrom(start: Point): Sketch {
    const field = this.scene?.earlierFills;
    return new Sketch(start, field && ((point) => isOpenIn(field, point)));
  }

  private finishLine(sketch: Sketch): void {
    const corners = sketch.finish();
    if (corners) {
      this.replaceLastCapture(corners, [...sketch.changes].join(" "));
    } else {
      this.reset();
      this.onCapture("That stroke never left the wall for open space, or came back the way it went, so the line is as it was.");
    }
  }

  private placeQix(which: number, at: Point): void {
    this.qix[which] = placeForQix(at);
    this.replaceLastCapture(this.scene?.line ?? [], "");
  }

  /** The screen's earlier captures stay. */
  private replaceLastCapture(line: Point[], words: string): void {
    const captures = this.scene?.captures ?? "";
    const last = [...captures.matchAll(/^(fast|slow) /gm)].at(-1);
    const capture = captureText(line, this.qix.map(placeForQix)).replace("fast ", last?.[0] ?? "fast ");
    this.onCapture(words, captures.slice(0, last?.index) + capture);
  }

  private draw(): void {
    const { picture, scene, sketch } = this;
    if (!scene) return;
    picture.draw(sketch ? scene.earlierFills : scene.shades, this.qix);
    picture.stroke(sketch ? sketch.points : scene.line, COLOURS.line, 1.6);
    if (picture.canvas.matches(":focus-visible")) picture.ring(this.cursor, 4, COLOURS.painting);
  }
}
