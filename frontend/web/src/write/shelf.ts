// The menu of drafts with its buttons, and the keeping of the draft that is open.
import { find, onClick } from "../page/dom.ts";
import { notify } from "../page/notices.ts";
import { hasUnsaved, isText, load, save } from "../page/storage.ts";
import {
  addDraft,
  BLANK_DRAFT,
  deleteDraft,
  DRAFT_KEYS,
  draftNames,
  exampleNamed,
  FIRST_DRAFT,
  isSameWork,
  loadDraft,
  saveDraft,
} from "./drafts.ts";
import type { Work } from "./link.ts";

export class Shelf {
  private readonly menu: HTMLSelectElement;
  private readonly restoreButton: HTMLButtonElement;
  private readonly deleteButton: HTMLButtonElement;
  private readonly show: (work: Work) => void;
  private name = FIRST_DRAFT;
  /** As this tab last loaded or saved it. */
  private work: Work = { source: "", captures: "" };

  /** `show` is given each draft that is opened. Call openLast() once it can be. */
  constructor(root: HTMLElement, show: (work: Work) => void) {
    this.show = show;
    this.menu = find(root, ".draft", HTMLSelectElement);
    this.menu.addEventListener("change", () => this.open(this.menu.value));
    this.restoreButton = onClick(root, ".restore", () => this.restoreExample());
    this.deleteButton = onClick(root, ".delete-draft", () => this.delete());
    onClick(root, ".new-draft", () => this.add("new fill", { source: exampleNamed(BLANK_DRAFT) ?? "", captures: "" }));
    onClick(root, ".rename-draft", () => this.rename());
    addEventListener("storage", () => this.list(this.name));
    addEventListener("beforeunload", (event) => {
      if (hasUnsaved(DRAFT_KEYS)) event.preventDefault();
    });
  }

  /** For messages, rankings and downloads. */
  get fileName(): string {
    return `${this.name.replace(/[^\p{L}\p{N} ._-]/gu, "_").slice(0, 50)}.asm`;
  }

  openLast(): void {
    const last = load("last-draft", isText) ?? FIRST_DRAFT;
    this.open(draftNames().includes(last) ? last : FIRST_DRAFT);
  }

  /** Opens the work as a draft of its own. */
  add(name: string, work: Work): void {
    this.open(addDraft(name, work));
  }

  /** Opens the same source with other captures, as another draft if this one has some. */
  addCaptures(captures: string): void {
    const work = { ...this.work, captures };
    if (this.work.captures.trim() === "") this.keep(work);
    this.add(this.name, work);
  }

  keep(work: Work): void {
    if (isSameWork(loadDraft(this.name), this.work)) {
      saveDraft(this.name, work);
    } else {
      const taken = this.name;
      this.select(addDraft(taken, work));
      if (this.name !== taken) notify(`Another tab has changed "${taken}", so this one goes on as "${this.name}".`);
    }
    this.work = work;
  }

  private open(name: string): void {
    this.select(name);
    this.show((this.work = loadDraft(name)));
  }

  private select(name: string): void {
    this.list((this.name = name));
    this.deleteButton.hidden = exampleNamed(name) !== undefined;
    this.restoreButton.hidden = !this.deleteButton.hidden;
    save("last-draft", name);
  }

  private list(chosen: string): void {
    const names = new Set([...draftNames(), chosen]);
    this.menu.replaceChildren(...[...names].map((name) => new Option(name, name, false, name === chosen)));
  }

  /** Leaves the draft alone if what it holds now is another tab's work. */
  private forget(): void {
    if (isSameWork(loadDraft(this.name), this.work)) deleteDraft(this.name);
  }

  private restoreExample(): void {
    const { name } = this;
    const work = loadDraft(name);
    deleteDraft(name);
    const keptAs = addDraft(name, work);
    this.open(name);
    if (keptAs !== name) notify(`Your version is kept as "${keptAs}".`);
  }

  private rename(): void {
    const wanted = prompt("A name for this fill", this.name)?.trim().replace(/\.asm$/i, "");
    if (!wanted || wanted === this.name) return;
    const name = addDraft(wanted, this.work);
    if (name !== this.name) this.forget();
    this.open(name);
  }

  private delete(): void {
    if (!confirm(`Delete "${this.name}" for good?`)) return;
    this.forget();
    this.open(FIRST_DRAFT);
  }
}
