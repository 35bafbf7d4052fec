// What outlasts a reload. Where the browser will not keep something, the page does until it closes, and says so.
import { notify } from "./notices.ts";

/** The number is the format's version. */
const PREFIX = "qixlab.1.";

const unsaved = new Map<string, string>();
let warned = false;

function warn(error: unknown): void {
  if (warned) return;
  warned = true;
  const full = error instanceof DOMException && error.name === "QuotaExceededError";
  notify(
    `This browser's storage is ${full ? "full" : "blocked"}, so scores and fills last only while this page is open. ` +
      "To keep a fill, download it or copy its link.",
    { lasting: true },
  );
}

function stored(key: string): string | null {
  try {
    return unsaved.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch (error) {
    warn(error);
    return null;
  }
}

export function save(key: string, value: unknown): void {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
  } catch (error) {
    unsaved.set(key, text);
    warn(error);
  }
}

export function remove(key: string): void {
  unsaved.delete(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch (error) {
    warn(error);
  }
}

/** A damaged value is set aside under another key. */
export function load<T>(key: string, isWhole: (value: unknown) => value is T): T | undefined {
  const text = stored(key);
  if (text === null) return undefined;
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    value = undefined;
  }
  if (isWhole(value)) return value;
  save(`damaged.${key}`, text);
  notify(`What this browser kept as "${key}" is damaged. It has been set aside as "${PREFIX}damaged.${key}".`, { lasting: true });
  return undefined;
}

export function keysUnder(start: string): string[] {
  const keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
  } catch (error) {
    warn(error);
  }
  return [...keys].filter((key) => key.startsWith(start)).sort();
}

export function hasUnsaved(start: string): boolean {
  return [...unsaved.keys()].some((key) => key.startsWith(start));
}

export function isText(value: unknown): value is string {
  return typeof value === "string";
}

/** Makes a menu or a checkbox keep its value. */
export function remember(key: string, control: HTMLSelectElement | HTMLInputElement): void {
  const kept = load(key, isText);
  if (control instanceof HTMLInputElement) control.checked = kept === undefined ? control.checked : kept === "true";
  else if ([...control.options].some(({ value }) => value === kept)) control.value = kept ?? "";
  control.addEventListener("change", () =>
    save(key, control instanceof HTMLInputElement ? String(control.checked) : control.value),
  );
}
