// Starts the four parts, and shows the one that the address names.
import { engineCode } from "./engine/code.ts";
import { Engine } from "./engine/engine.ts";
import { find } from "./page/dom.ts";
import { readUserFile } from "./page/files.ts";
import { dismissNoticesInTime, messageOf, notify, notifyError } from "./page/notices.ts";
import { Play } from "./play/play.ts";
import { Race } from "./race/race.ts";
import { Study } from "./study/study.ts";
import { LINK_START, workOf } from "./write/link.ts";
import { Write } from "./write/write.ts";

const PARTS = ["play", "race", "study", "write"];

function showPart(name: string): void {
  for (const part of PARTS) {
    find(document, `#${part}`, HTMLElement).hidden = part !== name;
    find(document, `nav [href="#${part}"]`, HTMLElement).ariaCurrent = part === name ? "page" : null;
  }
  scrollTo(0, 0);
}

function start(engine: Engine): void {
  const facts = engine.call("describe", null);
  const study = new Study(facts);
  const raceNewest = (): void => {
    location.hash = "#race";
    race.racePlayed();
  };
  const play: Play = new Play(engine, facts, raceNewest, (set) => {
    location.hash = "#study";
    study.studySet(set);
  });
  const race = new Race(engine, facts, () => play.newestCapture());
  let write: Write | undefined;
  const writing = (): Write => (write ??= new Write(facts, () => race.captures));

  function followAddress(): void {
    const { hash } = location;
    const part = PARTS.find((name) => hash.startsWith(`#${name}`)) ?? "play";
    showPart(part);
    if (part === "race") race.enter();
    if (part === "write") writing();
    if (!hash.startsWith(LINK_START)) return;
    try {
      writing().receive("shared", workOf(hash));
      // From here on it is a draft, and a reload must not undo the edits to it.
      history.replaceState(null, "", "#write");
    } catch (error) {
      notifyError(error);
    }
  }
  addEventListener("hashchange", followAddress);
  followAddress();

  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  // Ahead of the editor, which would paste the file into the open draft.
  addEventListener(
    "drop",
    (event) => {
      const files = [...(event.dataTransfer?.files ?? [])];
      if (files.length === 0) return;
      event.preventDefault();
      event.stopPropagation();
      void openFiles(files);
    },
    { capture: true },
  );

  const picker = find(document, "input[type=file]", HTMLInputElement);
  for (const button of document.querySelectorAll(".open-file")) button.addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    void openFiles([...(picker.files ?? [])]);
    picker.value = "";
  });

  /** Returns the address of the part that has taken it. */
  async function openFile(file: File): Promise<string> {
    const opened = await readUserFile(file);
    if (opened.kind === "fill") {
      writing().receive(opened.name.replace(/\.\w+$/, ""), { source: opened.text, captures: "" });
      return "#write";
    }
    if (opened.kind === "captures") {
      const scene = engine.call("scene", { captures: opened.text, name: opened.name });
      if (!location.hash.startsWith("#write")) {
        race.race(scene, `This is the last capture in ${opened.name}.`);
        return "#race";
      }
      writing().receiveCaptures(opened.text);
      return "#write";
    }
    play.openFile(opened.kind === "set" ? { set: opened.set } : { replay: opened });
    if (opened.kind !== "set" || !location.hash.startsWith("#study")) return "#play";
    study.studySet(opened.set);
    return "#study";
  }

  /** Sets come first, so that a replay that comes with one is played on it. */
  async function openFiles(files: File[]): Promise<void> {
    const isSet = ({ name }: File): number => Number(/\.zip$/i.test(name));
    for (const file of files.toSorted((a, b) => isSet(b) - isSet(a))) {
      try {
        location.hash = await openFile(file);
      } catch (error) {
        notifyError(error);
      }
    }
  }
}

dismissNoticesInTime();
engineCode
  .then((code) => Engine.load(code))
  .then(start)
  .catch((error: unknown) => notify(`The emulator could not start in this browser: ${messageOf(error)}`));
