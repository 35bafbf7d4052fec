// Everything that the page can ask of the C++ in ../../engine.

export type Bytes = Uint8Array<ArrayBuffer>;

export interface Point {
  x: number;
  y: number;
}

export interface LabFacts {
  fills: string[];
  frameCycles: number;
  frameRate: number;
  sampleRate: number;
  /** The name of each built-in capture's screen. */
  builtinScreens: string[];
  demoReplay: string;
}

/** A field as a line closes. `captures` is a capture list that ends with that line. */
export interface Scene {
  captures: string;
  shades: Bytes;
  /** The same field without that line. */
  earlierFills: Bytes;
  line: Point[];
  qix: Point[];
}

export interface Totals {
  fill: string;
  cycles: number;
  /** The part of `cycles` spent painting. */
  painting: number;
  wrong: number;
}

export interface Film extends Totals {
  /** The cycles so far, and 32 bits for each changed pixel: its index, then its shade in the low byte. */
  frames: { cycles: number; painting: number; changes: Bytes }[];
  /** There is a Qix on each side. */
  split: boolean;
}

export interface Mistake {
  capture: number;
  screen: string;
  words: string;
  pixel: Point | null;
  qix: Point[];
  painted: Bytes;
  expected: Bytes;
}

export interface Verdict extends Totals {
  captures: number;
  mistake: Mistake | null;
  spent: { line: number; cycles: number }[];
}

export interface Listing {
  bytes: number;
  lines: { line: number; fewest: number; most: number }[];
}

export interface RomSet {
  name: string;
  files: { path: string; size: number; bytes: number[]; crc: number }[];
}

export interface OwnFill {
  /** Its name, with no folder. */
  file: string;
  source: string;
}

/** With nothing in it, HELIX from power-on. */
export interface GameSetup extends Partial<OwnFill> {
  set?: RomSet;
  replay?: { name: string; text: string };
  /** The stored NVRAM, which the game starts from unless a replay has its own. */
  nvram?: number[];
}

export interface GameFacts {
  title: string;
  isHelix: boolean;
  scoresName: string;
  recordedWithOtherRoms: boolean;
}

export interface Moment {
  frame: number;
  /** Upright, 0x00RRGGBB. */
  pixels: Bytes;
  fill: string;
  replaying: boolean;
  /** False while what is on the screen was begun by a replay. */
  playersOwn: boolean;
  /** The player's own game, or the operator's menu, is on. */
  busy: boolean;
  hint: string;
  captures: number;
  lastCapture: { fill: string; pixels: number; cycles: number; mistake: string } | null;
  fault: string;
}

/** What a study tells while it runs. */
export interface Progress {
  frames: number;
  /** Upright, 0x00RRGGBB. */
  pixels: Bytes;
  /** Of the capture that has just been kept, if one has. */
  experiment?: string;
}

export interface StudiedCapture extends Omit<Totals, "fill"> {
  experiment: string;
  frame: number;
  pixels: number;
}

export interface StudyAnswer {
  findings: { topic: string; text: string }[];
  nearest: string | null;
  cannotTell?: string;
  /** Those that our strategies can fill too, as `list` has them. */
  captures: StudiedCapture[];
  list: string;
  replay: string;
}

export type GameFilm = Omit<Film, "fill" | "split">;

/** Each is [request, reply]. A blank `captures` is the built-in set. */
export interface Calls {
  describe: [null, LabFacts];
  assemble: [OwnFill, Listing];
  /** Without an index, of the last capture. */
  scene: [{ captures: string; name?: string; index?: number }, Scene];
  film: [{ captures: string; fill: string }, Film];
  judge: [{ captures: string } & ({ fill: string } | OwnFill), Verdict];

  /** Of a set, or of HELIX with that strategy. */
  study: [{ set: RomSet } | { fill: string }, StudyAnswer];
  studiedFilm: [{ index: number }, { scene: Scene; film: GameFilm; slowMotion: GameFilm }];

  inspect: [GameSetup, GameFacts];
  /** HELIX's NVRAM, where `ours` has come from `base` while another tab stored `theirs`. */
  mergeScores: [{ base: number[]; ours: number[]; theirs: number[] }, number[]];
  open: [GameSetup, null];
  input: [{ input: string; command: string; down: boolean; secondPlayer: boolean }, null];
  wishFor: [{ fill: string }, null];
  startGame: [null, null];
  /** Gives the frame's sound, as 16-bit stereo. */
  advance: [null, Bytes];
  rewind: [{ frames: number }, null];
  moment: [null, Moment];
  drawOverlay: [{ columns: number; rows: number; view: number }, null];
  /** What should be stored. */
  nvram: [null, Bytes];
  replay: [null, string];
  newestCapture: [null, Scene | null];
}

export type Method = keyof Calls;
export type Request<M extends Method> = Calls[M][0];
export type Reply<M extends Method> = Calls[M][1];
