// What the judge found, as parts of the page.
import type { LabFacts, Mistake, Totals, Verdict } from "../engine/calls.ts";
import { counted, element } from "../page/dom.ts";
import { COLOURS, FieldPicture } from "../page/field_picture.ts";
import { ranked, rankingList } from "../page/ranking.ts";

function pictureOf(mistake: Mistake, shades: Uint8Array, caption: string): HTMLElement {
  const picture = FieldPicture.labelled(caption);
  picture.draw(shades, mistake.qix);
  if (mistake.pixel) picture.pointOut(mistake.pixel, COLOURS.painting);
  return element("figure", {}, picture.canvas, element("figcaption", {}, caption));
}

function mistakeView(mistake: Mistake): HTMLElement[] {
  const screen = mistake.screen ? ` (${mistake.screen})` : "";
  const words = `First on capture ${mistake.capture + 1}${screen}: ${mistake.words}.`;
  return [
    element("p", { className: "mistake" }, words, mistake.pixel ? " That pixel is ringed." : ""),
    element(
      "div",
      { className: "pair" },
      pictureOf(mistake, mistake.painted, "What yours did"),
      pictureOf(mistake, mistake.expected, "What is right"),
    ),
  ];
}

export function verdictView(verdict: Verdict, rivals: Totals[], facts: LabFacts): HTMLElement[] {
  const { wrong, captures, mistake } = verdict;
  const all = [verdict, ...rivals];
  const place = `place ${ranked(all).indexOf(verdict) + 1} of ${all.length}`;
  const headline =
    wrong > 0
      ? `Wrong on ${wrong} of ${counted(captures, "capture")}`
      : `Right on ${captures} of ${counted(captures, "capture")}, in ${place}`;
  return [
    element("h2", { className: wrong > 0 ? "headline bad" : "headline good" }, headline),
    ...(mistake ? mistakeView(mistake) : []),
    rankingList(all, facts, { captures, ideas: false }),
    element(
      "p",
      { className: "hint about-bars" },
      "A bar is the cycles spent ",
      element("b", { className: "deciding-word" }, "deciding"),
      " and ",
      element("b", { className: "painting-word" }, "painting"),
      ". A fill that is ever wrong ranks below all that are not.",
    ),
  ];
}

export function refusalView(headline: string, problem: (Node | string)[]): HTMLElement[] {
  return [element("h2", { className: "headline bad" }, headline), element("p", { className: "mistake" }, ...problem)];
}
