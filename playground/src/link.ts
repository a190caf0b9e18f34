// A link's fragment is `#1.` and then the work: JSON, packed by zlib, in base64url. Links of every release must open.

import { areUnits } from "./store/items.js";
import type { Work } from "./work.js";

const START = "#1.";
const MOST_BYTES = 1 << 20;
const TOO_LARGE = "a link may hold 1 MiB at most";

export function isLink(fragment: string): boolean {
  return /^#\d+\./.test(fragment);
}

/** @param used The texts of the user's own units that the script needs, by name. */
export async function pack({ screen, puzzle, title, strategy, script, step }: Work, used: Record<string, string>): Promise<string> {
  const units = Object.keys(used).length > 0 ? used : undefined;
  const json = new Blob([JSON.stringify({ screen, puzzle, title, strategy, script, step, units })]);
  if (json.size > MOST_BYTES) throw new Error(TOO_LARGE);
  const packed = await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  return START + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Only its puzzle is sure to be there, and only that and its units to be of the right type. */
export async function unpack(fragment: string): Promise<{ puzzle: string; units?: Record<string, string> }> {
  if (!fragment.startsWith(START)) throw new Error("this link was made by a later version of Sudocube");
  let found: unknown;
  try {
    const base64 = fragment.slice(START.length).replaceAll("-", "+").replaceAll("_", "/");
    found = JSON.parse(await inflate(Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))));
  } catch (error) {
    if (error instanceof RangeError) throw error;
  }
  const { puzzle, units = {} } = Object(found) as Record<string, unknown>;
  if (typeof puzzle !== "string" || !areUnits(units)) throw new Error("this link is damaged or cut short");
  return found as { puzzle: string };
}

/** It goes in by small pieces, since a byte can unpack to a thousand. */
async function inflate(packed: Uint8Array<ArrayBuffer>): Promise<string> {
  let at = 0;
  const pieces = new ReadableStream<BufferSource>({
    pull: (stream) => (at < packed.length ? stream.enqueue(packed.subarray(at, (at += 1024))) : stream.close()),
  });
  const reader = pieces.pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks = [];
  let size = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    size += chunk.value.length;
    if (size > MOST_BYTES) {
      await reader.cancel();
      throw new RangeError(`this link is refused: ${TOO_LARGE}`);
    }
    chunks.push(chunk.value);
  }
  return new Blob(chunks).text();
}
