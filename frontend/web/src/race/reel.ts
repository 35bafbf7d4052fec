// The field at any picture of a film, which holds only what changes.
import type { Film } from "../engine/calls.ts";
import { atRest } from "../page/field_picture.ts";

export class Reel {
  private readonly frames: Film["frames"];
  private readonly first: Uint8Array;
  private shades: Uint8Array;
  private applied = 0;

  constructor(frames: Film["frames"], first: Uint8Array) {
    this.frames = frames;
    this.first = first;
    this.shades = first.slice();
  }

  /** After that many pictures. Past the last, it is at rest. */
  shadesAt(frame: number): Uint8Array {
    if (frame < this.applied) {
      this.shades = this.first.slice();
      this.applied = 0;
    }
    for (const { changes } of this.frames.slice(this.applied, frame)) {
      for (const change of new Uint32Array(changes.buffer)) this.shades[change >> 8] = change & 0xff;
    }
    this.applied = frame;
    return frame > this.frames.length ? atRest(this.shades) : this.shades;
  }

  spentAt(frame: number): { cycles: number; painting: number } {
    return this.frames[Math.min(frame, this.frames.length) - 1] ?? { cycles: 0, painting: 0 };
  }
}
