// Turns a freehand stroke into a line that a player could have drawn: from wall to wall, in straight pieces,
// never meeting itself.
import type { Point } from "../engine/calls.ts";
import { FIELD } from "../page/field.ts";

/** The line turns on a grid of this many pixels, which is about as fine as a finger can aim. */
export const GRID = 8;

const STEPS: Point[] = [
  { x: 0, y: 1 },
  { x: 0, y: -1 },
  { x: -1, y: 0 },
  { x: 1, y: 0 },
];

export type IsOpen = (point: Point) => boolean;

const same = (a: Point, b: Point): boolean => a.x === b.x && a.y === b.y;
const keyOf = ({ x, y }: Point): string => `${x},${y}`;
export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
export const insideBorder: IsOpen = ({ x, y }) => x > 0 && y > 0 && x < FIELD.x && y < FIELD.y;

export function within(point: Point, margin: number): Point {
  const clamp = (value: number, most: number): number => Math.min(Math.max(value, margin), most - margin);
  return { x: clamp(point.x, FIELD.x), y: clamp(point.y, FIELD.y) };
}

export function snapped({ x, y }: Point): Point {
  return within({ x: Math.round(x / GRID) * GRID, y: Math.round(y / GRID) * GRID }, 0);
}

/** Lines keep to even pixels, so a Qix on odd ones is never on a line. */
export function placeForQix({ x, y }: Point): Point {
  return within({ x: Math.floor(x) | 1, y: Math.floor(y) | 1 }, 1);
}

export function captureText(corners: Point[], qix: Point[]): string {
  return `fast ${qix.map((at) => `qix ${keyOf(at)} `).join("")}line ${corners.map(keyOf).join(" ")}\n`;
}

/** A place on a wall from which a line can reach the grid. */
interface Doorway {
  wall: Point;
  inside: Point;
}

export class Sketch {
  /** Every step of the way. Only the first is on a wall, and the last once it has closed. */
  readonly points: Point[] = [];
  /** How the line differs from the stroke, in sentences. */
  readonly changes = new Set<string>();
  private readonly isOpen: IsOpen;
  private readonly doorways: Doorway[] = [];
  private doorway: Doorway | undefined;

  /** The line starts from the wall nearest to `start`. */
  constructor(start: Point, isOpen: IsOpen = insideBorder) {
    this.isOpen = isOpen;
    for (let y = GRID; y < FIELD.y; y += GRID) {
      for (let x = GRID; x < FIELD.x; x += GRID) {
        const inside = { x, y };
        const walls = isOpen(inside) ? STEPS.map((step) => this.stepFrom(inside, step)).filter((end) => !isOpen(end)) : [];
        this.doorways.push(...walls.map((wall) => ({ wall, inside })));
      }
    }
    this.startNear(start);
    if (this.doorway && distance(this.doorway.wall, start) > 2 * GRID) {
      this.changes.add("A line starts on a wall, so yours was joined to the nearest.");
    }
    this.moveTo(start);
  }

  get closed(): boolean {
    const tip = this.points.at(-1);
    return this.points.length > 1 && tip !== undefined && !this.isOpen(tip);
  }

  moveTo(pointer: Point): void {
    const target = snapped(pointer);
    if (this.points.length === 1) this.leaveWall(target);
    for (let tip = this.points.at(-1); tip && this.points.length > 1; tip = this.points.at(-1)) {
      if (this.closed && distance(tip, target) > 2 * GRID) {
        this.changes.add("A line ends at the first wall that it touches, so the rest of your stroke was left out.");
      }
      if (this.closed || same(tip, target)) return;
      const [x, y] = [target.x - tip.x, target.y - tip.y];
      const next = this.stepFrom(tip, Math.abs(x) > Math.abs(y) ? { x: Math.sign(x), y: 0 } : { x: 0, y: Math.sign(y) });
      // Going back over the line, or crossing it, rubs out what came after.
      const met = this.points.findIndex((point) => same(point, next));
      if (met >= 0 && met < this.points.length - 4) this.changes.add("A line may not meet itself, so its loop was rubbed out.");
      if (met >= 0) this.points.length = met;
      this.points.push(next);
    }
  }

  /** Goes on to a wall by the shortest way, first backing out of any dead end. Returns the corners, if any. */
  finish(): Point[] | undefined {
    for (let tip = this.points.at(-1); tip && this.points.length > 1 && !this.closed; tip = this.points.at(-1)) {
      const way = this.wayToWall(tip);
      if (way) this.points.push(...way);
      else this.points.pop();
      if (way?.length !== 1) this.changes.add("Your line stopped short, so it was taken on to the nearest wall.");
    }
    if (!this.closed) return undefined;
    return this.points.filter((_, i) => {
      const [before, after] = [this.points[i - 1], this.points[i + 1]];
      return !before || !after || (before.x !== after.x && before.y !== after.y);
    });
  }

  /** The next point of the grid that way, or the wall before it. */
  private stepFrom({ x, y }: Point, step: Point): Point {
    for (let pixels = 1; ; pixels++) {
      const next = { x: x + pixels * step.x, y: y + pixels * step.y };
      if (pixels === GRID || !this.isOpen(next)) return next;
    }
  }

  private startNear(point: Point): void {
    this.doorway = this.doorways.toSorted((a, b) => distance(a.wall, point) - distance(b.wall, point))[0];
    if (this.doorway) this.points[0] = this.doorway.wall;
  }

  /** Until the stroke turns into the open, the start slides along the wall with it. */
  private leaveWall(target: Point): void {
    const depthOf = ({ wall, inside }: Doorway): number =>
      (target.x - wall.x) * Math.sign(inside.x - wall.x) + (target.y - wall.y) * Math.sign(inside.y - wall.y);
    if (this.doorway && depthOf(this.doorway) * Math.SQRT2 < distance(this.doorway.wall, target) - 0.01) this.startNear(target);
    if (this.doorway && depthOf(this.doorway) > 0) this.points.push(this.doorway.inside);
  }

  private wayToWall(tip: Point): Point[] | undefined {
    const seen = new Set(this.points.map(keyOf));
    const ways: Point[][] = [[]];
    for (const way of ways) {
      for (const step of STEPS) {
        const next = this.stepFrom(way.at(-1) ?? tip, step);
        if (seen.has(keyOf(next))) continue;
        if (!this.isOpen(next)) return [...way, next];
        seen.add(keyOf(next));
        ways.push([...way, next]);
      }
    }
    return undefined;
  }
}
