// Keeps a game's NVRAM, which holds its scores and settings, without undoing what another tab has kept.
import type { GameFacts } from "../engine/calls.ts";
import type { Engine } from "../engine/engine.ts";
import { notify } from "../page/notices.ts";
import { load, save } from "../page/storage.ts";

const NVRAM_BYTES = 1024;

function isNvram(value: unknown): value is number[] {
  return Array.isArray(value) && value.length === NVRAM_BYTES && value.every((byte) => byte === (byte & 0xff));
}

export class ScoreKeeper {
  private readonly engine: Engine;
  private readonly game: GameFacts;
  private readonly key: string;
  /** The game's NVRAM when it was loaded or last kept. */
  private base: number[];
  private givenUp = false;

  constructor(engine: Engine, game: GameFacts) {
    this.engine = engine;
    this.game = game;
    this.key = `nvram.${game.scoresName}`;
    this.base = load(this.key, isNvram) ?? Array<number>(NVRAM_BYTES).fill(0);
  }

  /** What to start the game from. */
  get nvram(): number[] {
    return this.base;
  }

  /** Call only while the engine is running that game. */
  keep(): void {
    const { base, engine, game, key } = this;
    const ours = [...engine.call("nvram", null)];
    if (this.givenUp || ours.join() === base.join()) return;
    const theirs = load(key, isNvram) ?? base;
    if (theirs.join() === base.join()) {
      save(key, ours);
    } else if (game.isHelix) {
      save(key, engine.call("mergeScores", { base, ours, theirs }));
    } else {
      this.givenUp = true;
      notify(`Another tab has saved the scores of ${game.title}, so this one no longer does. Open the set again to use them.`, {
        lasting: true,
      });
    }
    this.base = ours;
  }
}
