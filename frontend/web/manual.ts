// Turns docs/ into pages that lie beside the lab.
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";

import { Marked } from "marked";

const DOCS = "../../docs";

const STYLE = `
:root { color-scheme: light dark; font: 16px/1.55 system-ui, sans-serif; }
body { max-width: 52em; margin: auto; padding: 12px; }
img { max-width: 100%; }
pre, table { display: block; overflow-x: auto; }
pre { padding: 10px; background: #8882; }
table { border-collapse: collapse; }
th, td { padding: 4px 10px; border: 1px solid #8886; vertical-align: top; }`;

/** As GitHub names a heading's anchor. */
const anchorOf = (heading: string): string => heading.toLowerCase().replace(/[^\w -]/g, "").replaceAll(" ", "-");

const markdown = new Marked({
  renderer: {
    heading({ depth, text, tokens }) {
      return `<h${depth} id="${anchorOf(text)}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
    },
    // The site has no copy of the source, and a host may not list a folder.
    link({ href, tokens }) {
      const isShipped = /^(https:|#)/.test(href) || (!href.startsWith("../") && href.includes("."));
      const words = this.parser.parseInline(tokens);
      return isShipped ? `<a href="${href.replace(/^([\w-]+)\.md/, "$1.html")}">${words}</a>` : words;
    },
  },
});

function pageOf(text: string): string {
  const title = /^# (.*)/.exec(text)?.[1]?.replaceAll("`", "") ?? "";
  return (
    `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">` +
    `<title>${title} - qixlab</title><style>${STYLE}</style>` +
    `<nav><a href="../index.html">The lab</a> · <a href="index.html">The manual</a></nav>` +
    markdown.parse(text, { async: false })
  );
}

export function writeManual(folder: string): void {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const part of ["images", "examples"]) cpSync(`${DOCS}/${part}`, `${folder}/${part}`, { recursive: true });
  let contents = "# The manual\n\n";
  for (const name of readdirSync(DOCS).filter((each) => each.endsWith(".md"))) {
    const text = readFileSync(`${DOCS}/${name}`, "utf8");
    writeFileSync(`${folder}/${name.replace(/md$/, "html")}`, pageOf(text));
    contents += `- [${/^# (.*)/.exec(text)?.[1] ?? name}](${name})\n`;
  }
  writeFileSync(`${folder}/index.html`, pageOf(contents));
}
