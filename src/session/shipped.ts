/** A compiled game as the one file that a site ships beside its page: a line of JSON and then the module, gzipped. */
import type { Game } from "../engine/index.js";
import type { Diagnostic } from "../language/index.js";
import { loadGame } from "../loader/index.js";
import { PackedGameError, type PackedManifest } from "../manifest/index.js";

const FORMAT = { format: "astragal-shipped-game", version: 1 } as const;
const LINE_FEED = 10;

export interface Shipped {
  readonly game: Game;
  /** Why its rules cannot be played as they are written, if it is therefore played as Ludii does. */
  readonly slip?: Diagnostic;
}

interface Header {
  readonly format: string;
  readonly version: number;
  readonly slip?: Diagnostic;
  readonly manifest: PackedManifest;
}

const piped = async (parts: BlobPart[], stream: CompressionStream | DecompressionStream) =>
  new Uint8Array(await new Response(new Blob(parts).stream().pipeThrough(stream)).arrayBuffer());

/** It is compressed here because static hosts compress only the types that they know. */
export function encodeShipped({ game, slip }: Shipped): Promise<Uint8Array<ArrayBuffer>> {
  const { manifest, bytes } = game.pack();
  const header: Header = { ...FORMAT, slip, manifest };
  return piped([JSON.stringify(header), "\n", bytes], new CompressionStream("gzip"));
}

/** Rejects if the file is damaged, or of another release. */
export async function decodeShipped(file: BufferSource): Promise<Shipped> {
  const bytes = await piped([file], new DecompressionStream("gzip"));
  const end = bytes.indexOf(LINE_FEED);
  const { format, version, slip, manifest }: Header = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  if (format !== FORMAT.format || version !== FORMAT.version)
    throw new PackedGameError("pack-version", `This is not a shipped game of format ${FORMAT.version}.`);
  return { game: await loadGame({ manifest, bytes: bytes.subarray(end + 1) }), slip };
}
