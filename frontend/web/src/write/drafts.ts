// The user's fills. Each is kept by itself, so that opening an example, a file or a link never replaces one.
import blind from "../../../../docs/examples/blind.asm";
import guess from "../../../../docs/examples/guess.asm";
import seeker from "../../../../docs/examples/seeker.asm";
import { keysUnder, load, remove, save } from "../page/storage.ts";
import { isWork, type Work } from "./link.ts";
import starter from "./starter.asm";

export const DRAFT_KEYS = "draft.";
export const FIRST_DRAFT = "guess";
export const BLANK_DRAFT = "blank";

const EXAMPLES = new Map([
  [FIRST_DRAFT, guess],
  ["seeker", seeker],
  ["blind", blind],
  [BLANK_DRAFT, starter],
]);

export function draftNames(): string[] {
  return [...new Set([...EXAMPLES.keys(), ...keysUnder(DRAFT_KEYS).map((key) => key.slice(DRAFT_KEYS.length))])];
}

export function exampleNamed(name: string): string | undefined {
  return EXAMPLES.get(name);
}

export function loadDraft(name: string): Work {
  return load(DRAFT_KEYS + name, isWork) ?? { source: exampleNamed(name) ?? "", captures: "" };
}

export function saveDraft(name: string, work: Work): void {
  save(DRAFT_KEYS + name, work);
}

/** An example goes back to how it came. */
export function deleteDraft(name: string): void {
  remove(DRAFT_KEYS + name);
}

export function isSameWork(one: Work, other: Work): boolean {
  return one.source === other.source && one.captures === other.captures;
}

/** Returns the name that it has been given: `wanted`, with a number if other work has that. */
export function addDraft(wanted: string, work: Work): string {
  const taken = draftNames();
  for (let number = 1; ; number++) {
    const name = number === 1 ? wanted : `${wanted} ${number}`;
    if (!taken.includes(name)) saveDraft(name, work);
    if (isSameWork(loadDraft(name), work)) return name;
  }
}
