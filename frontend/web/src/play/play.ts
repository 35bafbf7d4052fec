// The Play part: a cabinet, the user's files, and the scores that outlast a reload.
import type { GameSetup, LabFacts, RomSet } from "../engine/calls.ts";
import type { Engine } from "../engine/engine.ts";
import { download, find, onClick, setText } from "../page/dom.ts";
import { notify, notifyError } from "../page/notices.ts";
import type { PlayedCapture } from "../race/race.ts";
import { Cabinet } from "./cabinet.ts";
import { ScoreKeeper } from "./score_keeper.ts";

const SAVE_EVERY_MS = 2000;

export class Play {
  private readonly root = find(document, "#play", HTMLElement);
  private readonly fill = find(this.root, ".fill", HTMLSelectElement);
  private readonly backToHelix = onClick(this.root, ".back-to-helix", () => this.open({}));
  private readonly engine: Engine;
  private readonly cabinet: Cabinet;
  private set: RomSet | undefined;
  /** Absent during another game's replay, whose scores cannot be told from the player's. */
  private scores: ScoreKeeper | undefined;

  constructor(engine: Engine, facts: LabFacts, raceNewest: () => void, study: (set: RomSet) => void) {
    this.engine = engine;
    onClick(this.root, ".study-it", () => this.set && study(this.set));
    this.cabinet = new Cabinet(find(this.root, ".cabinet", HTMLElement), document.body, engine, facts);
    this.cabinet.onLeaveReplay = () => this.open({ set: this.set });
    this.open({});

    const raceButton = onClick(this.root, ".race-it", raceNewest);
    this.fill.append(...facts.fills.map((name) => new Option(name)));
    let shownFill = "";
    this.fill.addEventListener("change", () => {
      try {
        engine.call("wishFor", { fill: this.fill.value });
        shownFill = this.fill.value;
      } catch (error) {
        this.fill.value = shownFill;
        notifyError(error);
      }
    });
    this.cabinet.onMoment = ({ fill, captures }) => {
      raceButton.disabled = captures === 0;
      if (fill !== shownFill) this.fill.value = shownFill = fill;
    };

    onClick(this.root, ".download-replay", () => download("qixlab.replay", engine.call("replay", null)));

    setInterval(() => this.scores?.keep(), SAVE_EVERY_MS);
    addEventListener("pagehide", () => this.scores?.keep());
    document.addEventListener("visibilitychange", () => this.scores?.keep());
  }

  /** Or else why there is none to race. */
  newestCapture(): PlayedCapture | string {
    const scene = this.engine.call("newestCapture", null);
    const { lastCapture } = this.engine.call("moment", null);
    if (scene && lastCapture) return { ...lastCapture, scene };
    if (lastCapture) return "That capture cannot be raced, because an earlier fill on its screen went wrong.";
    return this.fill.disabled ? "Only HELIX's captures can be raced." : "The game that is now in Play has no capture yet.";
  }

  /** A replay is played on the set that is open. */
  openFile(setup: GameSetup): void {
    this.open({ set: this.set, ...setup });
    this.cabinet.focus();
  }

  private open(setup: GameSetup): void {
    const game = this.engine.call("inspect", setup);
    const { title, isHelix, recordedWithOtherRoms } = game;
    this.scores?.keep();
    const scores = setup.replay && !isHelix ? undefined : new ScoreKeeper(this.engine, game);
    this.cabinet.open({ ...setup, nvram: scores?.nvram });
    this.scores = scores;
    this.set = setup.set;

    this.fill.disabled = !isHelix;
    find(this.root, ".study-it", HTMLElement).hidden = !setup.set;
    this.backToHelix.hidden = !setup.set && !setup.replay;
    setText(find(this.root, "h1", HTMLElement), setup.replay ? `${title}: ${setup.replay.name}` : title);
    if (recordedWithOtherRoms) notify(`${setup.replay?.name ?? ""}: recorded with other ROMs, so it may play differently`);
  }
}
