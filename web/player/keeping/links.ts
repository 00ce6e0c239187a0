/** A match in the fragment of a link: `#match=VERSION.DATA`, where the data is JSON, deflated, in base64url. */
import { asShared, parseJson, type Shared } from "./table.js";

const MARK = "#match=";
const VERSION = 1;
const MOST_BYTES = 8_000_000;

export const holdsMatch = (fragment: string): boolean => fragment.startsWith(MARK);

export const toFragment = async ({ match, seats, rules, ply }: Shared): Promise<string> =>
  `${MARK}${VERSION}.${await pack({ match, seats, rules, ply })}`;

export async function pack(value: unknown): Promise<string> {
  const stream = new Blob([JSON.stringify(value)]).stream();
  const packed = await new Response(stream.pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Undefined as soon as it grows too large. */
export async function unpack(data: string): Promise<string | undefined> {
  const packed = Uint8Array.from(atob(data.replaceAll("-", "+").replaceAll("_", "/")), (one) => one.charCodeAt(0));
  // Deflate shrinks by a thousand at most, so feeding it small pieces bounds what it holds at once.
  let fed = 0;
  const source = new ReadableStream<BufferSource>({
    pull(queue) {
      if (fed >= packed.length) return queue.close();
      queue.enqueue(packed.slice(fed, fed + 1024));
      fed += 1024;
    },
  });
  const reader = source.pipeThrough(new DecompressionStream("deflate")).getReader();
  const decoder = new TextDecoder();
  let [text, size] = ["", 0];
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    size += chunk.value.length;
    if (size > MOST_BYTES) return reader.cancel().then(() => undefined);
    text += decoder.decode(chunk.value, { stream: true });
  }
  return text;
}

export async function fromFragment(fragment: string): Promise<Shared> {
  const [version, data = ""] = fragment.slice(MARK.length).split(".");
  if (Number(version) > VERSION)
    throw new Error(`This link is in format ${Number(version)}, and this Astragal reads format ${VERSION}.`);
  const text = await unpack(data).catch(() => "");
  if (text === undefined) throw new Error(`This link holds more than ${MOST_BYTES / 1e6} MB, which no match needs.`);
  const shared = Number(version) === VERSION && asShared(parseJson(text));
  if (!shared) throw new Error("This link is damaged. Perhaps only a part of it was copied.");
  return shared;
}
