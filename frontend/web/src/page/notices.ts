// Messages that concern the whole page. They stand above it, so that they cover nothing.
import { element, find } from "./dom.ts";

const MOST_SHOWN = 3;

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** It goes at the user's next action, unless it is `lasting`. */
export function notify(words: string, { lasting = false } = {}): void {
  const notices = find(document, "#notices", HTMLElement);
  if ([...notices.querySelectorAll("p")].some((shown) => shown.textContent === words)) return;
  if (notices.childElementCount === MOST_SHOWN) notices.firstElementChild?.remove();
  const notice: HTMLElement = element(
    "div",
    { className: lasting ? "notice" : "notice passing" },
    element("p", {}, words),
    element("button", { onclick: () => notice.remove() }, "Dismiss"),
  );
  notices.append(notice);
  notice.scrollIntoView({ block: "nearest" });
}

export function notifyError(error: unknown): void {
  notify(messageOf(error));
}

/** Call once, before anything else listens for these events. */
export function dismissNoticesInTime(): void {
  const dismiss = (selector: string): void => document.querySelectorAll(`#notices ${selector}`).forEach((notice) => notice.remove());
  addEventListener("keydown", ({ key }) => key === "Escape" && dismiss(".notice"));
  for (const type of ["click", "change", "drop"]) {
    const acted = ({ target }: Event): void => {
      if (type !== "click" || (target instanceof Element && target.closest("main button, header a, header button"))) dismiss(".passing");
    };
    addEventListener(type, acted, { capture: true });
  }
}
