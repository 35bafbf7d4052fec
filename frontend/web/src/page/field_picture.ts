// Draws the field from the shades of ../../engine/field_shades.h.
import type { Point } from "../engine/calls.ts";
import { contextOf, element } from "./dom.ts";
import { FIELD } from "./field.ts";

export const COLUMNS = FIELD.x + 1;
export const ROWS = FIELD.y + 1;

export const COLOURS = {
  open: "#05070b",
  wall: "#a0aabc",
  fast: "#0072b2",
  slow: "#009e73",
  line: "#ffffff",
  marked: "#cc79a7",
  looked: "#3d2f24",
  looking: "#ff7a1a",
  painting: "#f0e442",
  qix: "#ff4d6d",
};

const OPEN = 0;
const MARKED = 5;
const TOUCHED_BEFORE = 0x08;
const TOUCHED_NOW = 0x10;

function colourOf(shade: number): string {
  const { open, wall, fast, slow, line, marked, looked, looking, painting, qix } = COLOURS;
  const colour = [open, wall, fast, slow, line, marked, marked, qix][shade & 7] ?? open;
  if (shade & TOUCHED_NOW) return colour === fast || colour === slow ? painting : looking;
  return shade & TOUCHED_BEFORE && colour === open ? looked : colour;
}

/** As ImageData has them. */
const PALETTE = Uint32Array.from({ length: 32 }, (_, shade) => {
  const [, red, green, blue] = /#(..)(..)(..)/.exec(colourOf(shade)) ?? [];
  return parseInt(`ff${[blue, green, red].join("")}`, 16);
});

const isOpen = (shade: number): boolean => (shade & 7) === OPEN || (shade & 7) === MARKED;

/**
 * Strategies test and mark only every second pixel of every second column. Drawn so, their work would be a faint
 * mesh that shimmers when scaled, so the open pixels of each block of four show what was done to any of them.
 */
function shadeShown(shades: Uint8Array, x: number, y: number): number {
  const own = shades[y * COLUMNS + x] ?? OPEN;
  if (!isOpen(own)) return own;
  let shown = own;
  for (let corner = 1; corner < 4; corner++) {
    const other = shades[(y ^ (corner >> 1)) * COLUMNS + (x ^ (corner & 1))] ?? OPEN;
    if (isOpen(other)) shown |= other;
  }
  return shown;
}

/** The same field, without the glow of what the last frame touched. */
export function atRest(shades: Uint8Array): Uint8Array {
  return shades.map((shade) => (shade & TOUCHED_NOW ? (shade & 7) | TOUCHED_BEFORE : shade));
}

export function isOpenIn(shades: Uint8Array, { x, y }: Point): boolean {
  return shades[y * COLUMNS + x] === OPEN;
}

export class FieldPicture {
  private static readonly pixels = contextOf(element("canvas", { width: COLUMNS, height: ROWS }));

  readonly canvas: HTMLCanvasElement;
  private readonly context: CanvasRenderingContext2D;

  constructor(canvas: HTMLCanvasElement, zoom = 3) {
    this.canvas = Object.assign(canvas, { width: COLUMNS * zoom, height: ROWS * zoom });
    this.context = contextOf(canvas);
    // From here on, a whole number is the middle of a pixel of the field.
    this.context.setTransform(zoom, 0, 0, zoom, zoom / 2, zoom / 2);
    Object.assign(this.context, { imageSmoothingEnabled: false, lineCap: "round", lineJoin: "round" });
  }

  static labelled(label: string, zoom?: number): FieldPicture {
    return new FieldPicture(element("canvas", { className: "field", role: "img", ariaLabel: label }), zoom);
  }

  draw(shades: Uint8Array, qix: Point[]): void {
    const image = new ImageData(COLUMNS, ROWS);
    const out = new Uint32Array(image.data.buffer);
    for (let i = 0; i < out.length; i++) out[i] = PALETTE[shadeShown(shades, i % COLUMNS, Math.floor(i / COLUMNS))] ?? 0;
    FieldPicture.pixels.putImageData(image, 0, 0);
    this.context.drawImage(FieldPicture.pixels.canvas, -0.5, -0.5);
    for (const at of qix) this.drawQix(at);
  }

  stroke(points: Point[], colour: string, width: number): void {
    this.context.beginPath();
    for (const { x, y } of points) this.context.lineTo(x, y);
    Object.assign(this.context, { strokeStyle: colour, lineWidth: width }).stroke();
  }

  ring({ x, y }: Point, radius: number, colour: string): void {
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, 2 * Math.PI);
    Object.assign(this.context, { strokeStyle: COLOURS.open, lineWidth: 4 }).stroke();
    Object.assign(this.context, { strokeStyle: colour, lineWidth: 2 }).stroke();
  }

  /** Rings a pixel. The handle, towards the middle of the field, shows even where the ring is cut off by a corner. */
  pointOut(at: Point, colour: string): void {
    const RADIUS = 9;
    const angle = Math.atan2(FIELD.y / 2 - at.y, FIELD.x / 2 - at.x);
    const handle = [RADIUS, 4 * RADIUS].map((reach) => ({ x: at.x + reach * Math.cos(angle), y: at.y + reach * Math.sin(angle) }));
    this.stroke(handle, COLOURS.open, 5);
    this.ring(at, RADIUS, colour);
    this.stroke(handle, colour, 3);
  }

  /** A twist of lines, centred on the one point that a fill is told of. */
  private drawQix({ x, y }: Point): void {
    for (const [colour, width] of [[COLOURS.open, 4] as const, [COLOURS.qix, 1.5] as const]) {
      for (const angle of [-0.2, 0.35, 0.9, 1.45]) {
        const ends = [-11, 11].map((reach) => ({ x: x + reach * Math.cos(angle), y: y - reach * Math.sin(angle) }));
        this.stroke(ends, colour, width);
      }
    }
  }
}
