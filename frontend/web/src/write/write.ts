// The Write part: the user's own fill, assembled as it is typed, then judged, ranked and played.
import { Bench, Stopped } from "../engine/bench.ts";
import type { LabFacts, OwnFill, Totals, Verdict } from "../engine/calls.ts";
import { engineCode } from "../engine/code.ts";
import { Engine } from "../engine/engine.ts";
import { counted, download, element, find, onClick, setText } from "../page/dom.ts";
import { messageOf, notifyError } from "../page/notices.ts";
import { Cabinet } from "../play/cabinet.ts";
import { isSameWork } from "./drafts.ts";
import { Editor } from "./editor.ts";
import { fragmentOf, type Work } from "./link.ts";
import { Shelf } from "./shelf.ts";
import { refusalView, verdictView } from "./verdict.ts";

const TYPING_PAUSE_MS = 250;

/** The line that a message of the form "file:12: cause" names, or 0 if it is about another file. */
function lineIn(file: string, message: string): number {
  return message.startsWith(`${file}:`) ? parseInt(message.slice(file.length + 1)) || 0 : 0;
}

export class Write {
  private readonly root = find(document, "#write", HTMLElement);
  private readonly shelf = new Shelf(this.root, (work) => this.show(work));
  private readonly captures = find(this.root, ".captures", HTMLTextAreaElement);
  private readonly assembled = find(this.root, ".assembled", HTMLElement);
  private readonly verdict = find(this.root, ".verdict", HTMLElement);
  private readonly link = find(this.root, ".link", HTMLElement);
  private readonly game = find(this.root, ".own-game", HTMLElement);
  private readonly editor = new Editor(
    find(this.root, ".editor", HTMLElement),
    () => this.edited(),
    () => void this.judge(),
  );
  private readonly stopButton = onClick(this.root, ".stop", () => this.stop());
  private readonly assembler = new Bench();
  private readonly ownBench = new Bench();
  private readonly rivalsBench = new Bench();
  private readonly facts: LabFacts;
  private rivals: { captures: string; totals: Totals[] } | undefined;
  private cabinet: Cabinet | undefined;
  private judged: Work | undefined;
  private typing: number | undefined;

  constructor(facts: LabFacts, racedCaptures: () => string) {
    this.facts = facts;
    this.captures.addEventListener("input", () => this.keep());
    onClick(this.root, ".judge", () => void this.judge());
    onClick(this.root, ".share", () => void this.share());
    onClick(this.root, ".download-fill", () => download(this.shelf.fileName, this.editor.text));
    onClick(this.root, ".add-raced", () => {
      const before = this.captures.value.trimEnd();
      const raced = racedCaptures().replace(/^(version|screen).*\n/gm, "");
      this.captures.value = `${before}${before ? "\n" : ""}screen from the race\n${raced}`;
      this.keep();
    });
    this.shelf.openLast();
  }

  /** Opens work from elsewhere as a draft of its own. */
  receive(name: string, { source, captures }: Work): void {
    const plain = (text: string): string => text.replace(/\r\n?/g, "\n");
    this.shelf.add(name, { source: plain(source), captures: plain(captures) });
  }

  receiveCaptures(captures: string): void {
    this.shelf.addCaptures(captures);
  }

  private get fill(): OwnFill {
    return { file: this.shelf.fileName, source: this.editor.text };
  }

  private get work(): Work {
    return { source: this.editor.text, captures: this.captures.value };
  }

  private show({ source, captures }: Work): void {
    this.stop();
    this.editor.open(source);
    this.captures.value = captures;
    find(this.root, ".own-captures", HTMLDetailsElement).open = captures !== "";
    this.link.hidden = this.game.hidden = true;
    this.verdict.replaceChildren();
    this.setJudged(undefined);
    void this.assemble();
  }

  private keep(): void {
    this.shelf.keep(this.work);
    this.link.hidden = true;
    this.setJudged(this.judged);
  }

  /** The verdict and the game are marked as out of date for as long as the work differs from this. */
  private setJudged(work: Work | undefined): void {
    this.judged = work;
    this.root.classList.toggle("changed", work !== undefined && !isSameWork(work, this.work));
  }

  /** Takes the user to the line of the source or of the captures that the message names. */
  private goTo(message: string): void {
    const [inSource, inCaptures] = [lineIn(this.shelf.fileName, message), lineIn("captures", message)];
    if (inSource > 0) this.editor.goToLine(inSource);
    if (inCaptures === 0) return;
    const lines = this.captures.value.split("\n");
    const end = lines.slice(0, inCaptures).join("\n").length;
    find(this.root, ".own-captures", HTMLDetailsElement).open = true;
    this.captures.focus();
    this.captures.setSelectionRange(end - (lines[inCaptures - 1]?.length ?? 0), end);
    this.captures.scrollTop = (this.captures.scrollHeight * (inCaptures - 1)) / lines.length;
  }

  private problemView(message: string): (Node | string)[] {
    const hasLine = lineIn(this.shelf.fileName, message) + lineIn("captures", message) > 0;
    const words = message.replace(/^captures:(\d+)/, "Line $1 of the captures");
    return hasLine ? [words, " ", element("button", { onclick: () => this.goTo(message) }, "Go to the line")] : [words];
  }

  private edited(): void {
    this.keep();
    clearTimeout(this.typing);
    this.typing = window.setTimeout(() => void this.assemble(), TYPING_PAUSE_MS);
  }

  private async assemble(): Promise<void> {
    const { file, source } = this.fill;
    this.assembler.stop();
    let problem = "";
    try {
      const { bytes, lines } = await this.assembler.call("assemble", { file, source });
      if (source !== this.editor.text) return;
      setText(this.assembled, `Assembled: ${counted(bytes, "byte")}.`);
      this.editor.showCycles(
        lines.map(({ line, fewest, most }) => ({
          line,
          words: most === fewest ? String(fewest) : `${fewest}/${most}`,
          title: "Cycles each time that this line runs",
        })),
      );
    } catch (error) {
      if (error instanceof Stopped || source !== this.editor.text) return;
      problem = messageOf(error);
      this.assembled.replaceChildren(...this.problemView(problem));
    }
    this.assembled.classList.toggle("bad", problem !== "");
    this.editor.showProblem(problem, lineIn(file, problem));
  }

  private stop(): void {
    this.ownBench.stop();
    this.rivalsBench.stop();
    if (this.verdict.ariaBusy === "true") this.conclude([element("p", {}, "Stopped.")]);
  }

  private conclude(view: HTMLElement[]): void {
    this.verdict.replaceChildren(...view);
    this.verdict.ariaBusy = "false";
    this.stopButton.hidden = true;
  }

  private async judge(): Promise<void> {
    this.stop();
    clearTimeout(this.typing);
    const { source, captures } = this.work;
    const { file } = this.fill;
    this.setJudged(this.work);
    this.verdict.ariaBusy = "true";
    this.verdict.replaceChildren(element("p", {}, "Running it on the emulated board…"));
    this.stopButton.hidden = false;
    this.game.hidden = true;
    this.editor.showSpent([]);
    const assembling = this.assemble();
    try {
      const [verdict, rivals] = await Promise.all([
        this.ownBench.call("judge", { file, source, captures }),
        this.rankRivals(captures),
      ]);
      if (source === this.editor.text) this.showSpent(verdict);
      this.conclude(verdictView(verdict, rivals, this.facts));
      this.play({ file, source }).catch(notifyError);
      find(this.verdict, "h2", HTMLElement).scrollIntoView({ block: "nearest" });
    } catch (error) {
      if (error instanceof Stopped) return;
      const problem = messageOf(error);
      this.conclude(refusalView("It could not be ranked", this.problemView(problem)));
      find(this.verdict, "h2", HTMLElement).scrollIntoView({ block: "nearest" });
      await assembling;
      if (!isSameWork({ source, captures }, this.work)) return;
      if (lineIn(file, problem) > 0) this.editor.showProblem(problem, lineIn(file, problem));
      this.goTo(problem);
    }
  }

  private async rankRivals(captures: string): Promise<Totals[]> {
    if (this.rivals?.captures !== captures) {
      const calls = this.facts.fills.map((fill) => this.rivalsBench.call("judge", { captures, fill }));
      this.rivals = { totals: await Promise.all(calls), captures };
    }
    return this.rivals.totals;
  }

  private showSpent({ spent }: Verdict): void {
    const most = spent.reduce((dearest, { cycles }) => Math.max(dearest, cycles), 0);
    const compact = new Intl.NumberFormat("en", { notation: "compact" });
    this.editor.showSpent(
      spent.map(({ line, cycles }) => ({
        line,
        words: compact.format(cycles),
        title: `${counted(cycles, "cycle")} in all, when last judged`,
        heat: cycles / most,
      })),
    );
  }

  private async play(fill: OwnFill): Promise<void> {
    if (!this.cabinet) {
      const engine = await Engine.load(await engineCode);
      this.cabinet ??= new Cabinet(find(this.game, ".cabinet", HTMLElement), this.game, engine, this.facts);
    }
    this.cabinet.onLeaveReplay = () => this.cabinet?.open(fill);
    this.cabinet.open({ ...fill, replay: { name: "the demonstration", text: this.facts.demoReplay } });
    this.game.hidden = false;
  }

  private async share(): Promise<void> {
    const field = find(this.link, "input", HTMLInputElement);
    try {
      field.value = new URL(fragmentOf(this.work), location.href).href;
    } catch (error) {
      notifyError(error);
      return;
    }
    this.link.hidden = false;
    field.select();
    const label = find(this.link, "span", HTMLElement);
    try {
      await navigator.clipboard.writeText(field.value);
      setText(label, "Copied. This link holds the fill and its captures");
    } catch {
      setText(label, "Copy this link, which holds the fill and its captures");
    }
  }
}
