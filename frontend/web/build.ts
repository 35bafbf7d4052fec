// Packs the engine, the scripts and the styles into one page, so that it works from a file URL.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";

import { buildSync } from "esbuild";

import { writeManual } from "./manual.ts";

const output = resolve("../../build-web");
const bundledPackages = new Set<string>();

function bundle(entry: string, define: Record<string, string> = {}): string {
  const { outputFiles, metafile } = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    target: ["chrome111", "firefox115", "safari16.4"],
    loader: { ".asm": "text" },
    alias: { "built-engine": `${output}/engine` },
    define,
  });
  for (const path of Object.keys(metafile.inputs)) {
    const folder = /^node_modules\/(@[^/]+\/)?[^/]+/.exec(path);
    if (folder) bundledPackages.add(folder[0]);
  }
  return outputFiles.map((file) => file.text).join("");
}

const script = bundle("src/main.ts", { WORKER_SCRIPT: JSON.stringify(bundle("src/engine/worker.ts")) });
const parts: Record<string, string> = {
  script,
  scriptHash: createHash("sha256").update(script).digest("base64"),
  engine: gzipSync(readFileSync(`${output}/engine/engine.wasm`), { level: 9 }).toString("base64"),
  style: bundle("src/style.css"),
  icon: readFileSync("../packaging/qixlab.svg", "base64"),
};
const page = readFileSync("src/index.html", "utf8").replace(/\{\{(\w+)\}\}/g, (_, name: string) => parts[name] ?? "");

const licences = [
  `qixlab\n\n${readFileSync("../../LICENSE", "utf8")}`,
  "The engine holds parts of Emscripten, musl, {fmt} and JSON for Modern C++, each under the MIT licence, and of\n" +
    "libc++, under the Apache License 2.0 with LLVM Exceptions.\n",
  ...[...bundledPackages].map(
    (folder) => `${folder.replace("node_modules/", "")}\n\n${readFileSync(`${folder}/LICENSE`, "utf8")}`,
  ),
];

mkdirSync(`${output}/site`, { recursive: true });
writeFileSync(`${output}/site/index.html`, page);
writeManual(`${output}/site/manual`);
writeFileSync(`${output}/site/licences.txt`, licences.join(`\n${"-".repeat(80)}\n`));
