// Reads a file that the user has dropped or chosen. Nothing of it leaves the page.
import CRC32 from "crc-32";
import { unzipSync } from "fflate";

import type { RomSet } from "../engine/calls.ts";
import { messageOf } from "./notices.ts";

const MOST_MEGABYTES = 64;
const MOST_SOURCE_MEGABYTES = 1;
const MOST_ENTRIES = 10_000;
const LARGEST_CHIP = 4096;

function unpack(zip: Uint8Array, name: string): RomSet {
  const sizes = new Map<string, number>();
  let entries = 0;
  let chips: Record<string, Uint8Array>;
  try {
    chips = unzipSync(zip, {
      filter: ({ name: path, size, originalSize }) => {
        if (++entries > MOST_ENTRIES) throw new Error(`it holds more than ${MOST_ENTRIES} entries`);
        if (path.endsWith("/")) return false;
        sizes.set(path, originalSize);
        return originalSize <= LARGEST_CHIP && size <= 2 * LARGEST_CHIP;
      },
    });
  } catch (error) {
    throw new Error(`${name}: cannot read as a zip: ${messageOf(error)}`, { cause: error });
  }
  const files = [...sizes.keys()].sort().map((path) => {
    const bytes = Object.hasOwn(chips, path) ? chips[path] : undefined;
    const size = bytes?.length ?? Math.max(sizes.get(path) ?? 0, LARGEST_CHIP + 1);
    return { path, size, bytes: [...(bytes ?? [])], crc: bytes ? CRC32.buf(bytes) >>> 0 : 0 };
  });
  return { name, files };
}

export type UserFile = { kind: "set"; set: RomSet } | { kind: "replay" | "captures" | "fill"; name: string; text: string };

const DESKTOP_ONLY: [RegExp, string][] = [
  [/^7z/, "the page opens zips, not 7z; unpack it and zip it again"],
  [/^MAMEINP/, "MAME's recordings play only in the desktop program"],
  [/^qixlab-slot/, "state slots load only in the desktop program"],
];

/** By what it holds, and failing that by its name. */
function kindOfText(name: string, text: string): "replay" | "captures" | "fill" | undefined {
  if (/\.asm$/i.test(name)) return "fill";
  if (text.includes("\0")) return undefined;
  const firstWord = /^[^\S\n]*([^\s#]+)/m.exec(text)?.[1] ?? "";
  if (/^(\d+|qixlab-replay|roms|timing|nvram)$/i.test(firstWord)) return "replay";
  if (/^(version|screen|fast|slow)$/i.test(firstWord)) return "captures";
  if (/^user_capture\b/m.test(text)) return "fill";
  return /\.replay$/i.test(name) ? "replay" : undefined;
}

export async function readUserFile(file: File): Promise<UserFile> {
  const { name } = file;
  const refuseOver = (megabytes: number): void => {
    if (file.size > megabytes << 20) throw new Error(`${name}: larger than the limit of ${megabytes} MiB`);
  };
  refuseOver(MOST_MEGABYTES);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const start = String.fromCharCode(...bytes.subarray(0, 16));
  if (start.startsWith("PK") || /\.zip$/i.test(name)) return { kind: "set", set: unpack(bytes, name) };
  const refusal = DESKTOP_ONLY.find(([magic]) => magic.test(start))?.[1];
  if (refusal) throw new Error(`${name}: ${refusal}`);

  const encoding = { "\xff\xfe": "utf-16le", "\xfe\xff": "utf-16be" }[start.slice(0, 2)];
  const text = new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, "\n");
  if (text.trim() === "") throw new Error(`${name}: the file is empty`);
  const kind = kindOfText(name, text);
  if (!kind) throw new Error(`${name}: this is not a ROM zip, a replay, a capture list or a fill`);
  if (kind !== "replay") refuseOver(MOST_SOURCE_MEGABYTES);
  return { kind, name, text };
}
