/** A compiled game as plain data and bytes, to be cached, sent to a worker or shipped with a page. */
import { RELEASE } from "../release.js";
import type { PackedConstants } from "./constants.js";
import type { PackedEquipment } from "./equipment.js";
import type { Manifest } from "./manifest.js";
import type { Origin } from "./origin.js";

const FORMAT = "astragal-game";
const VERSION = 1;

export interface PackedGame {
  /** Ready for `JSON.stringify`. */
  readonly manifest: PackedManifest;
  /** The WebAssembly module; for a match of subgames, their modules end to end. */
  readonly bytes: Uint8Array<ArrayBuffer>;
}

export interface PackedManifest {
  readonly format: typeof FORMAT;
  readonly version: typeof VERSION;
  /** The version of Astragal that packed it. A module's interface is private to one release. */
  readonly release: string;
  /** Of `contents` as JSON, and of the bytes. They guard against damage, not against forgery. */
  readonly checksums: { readonly contents: number; readonly bytes: number };
  readonly contents: Contents;
}

export interface Contents {
  readonly origin: Origin;
  readonly modules: readonly PackedModule[];
}

export interface PackedModule {
  /** How many of the bytes are its own. */
  readonly size: number;
  readonly manifest: Manifest;
  readonly equipment: PackedEquipment;
  readonly constants: PackedConstants;
}

export class PackedGameError extends Error {
  override readonly name = "PackedGameError";

  constructor(
    readonly code: "bad-pack" | "pack-version",
    message: string,
  ) {
    super(message);
  }
}

/** FNV-1a, 32 bits. */
export function checksum(bytes: Uint8Array): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < bytes.length; i++) hash = Math.imul(hash ^ bytes[i], 0x01000193);
  return hash >>> 0;
}

const checksumOfText = (text: string) => checksum(new TextEncoder().encode(text));

/** The result shares nothing with what is given, so its buffer may be transferred. */
export function seal(contents: Contents, binaries: readonly Uint8Array[]): PackedGame {
  const bytes = new Uint8Array(binaries.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const binary of binaries) {
    bytes.set(binary, at);
    at += binary.length;
  }
  const json = JSON.stringify(contents);
  const checksums = { contents: checksumOfText(json), bytes: checksum(bytes) };
  return {
    manifest: { format: FORMAT, version: VERSION, release: RELEASE, checksums, contents: JSON.parse(json) },
    bytes,
  };
}

/** Checks a packed game, and gives its contents with the binary of each module. Throws `PackedGameError`. */
export function unseal(packed: unknown): { contents: Contents; binaries: Uint8Array<ArrayBuffer>[] } {
  const { manifest, bytes: given }: Partial<Record<keyof PackedGame, unknown>> = Object(packed);
  const { format, version, release, checksums, contents }: Partial<PackedManifest> = Object(manifest);
  if (format !== FORMAT)
    throw new PackedGameError("bad-pack", "This is not a packed game: it needs the manifest that game.pack() gives.");
  if (version !== VERSION || release !== RELEASE) {
    const message = `This game was packed by Astragal ${release} in format ${version}, and this is Astragal ${RELEASE} with format ${VERSION}. Compile its rules again.`;
    throw new PackedGameError("pack-version", message);
  }
  if (!(given instanceof Uint8Array || given instanceof ArrayBuffer))
    throw new PackedGameError("bad-pack", "The bytes of a packed game must be a Uint8Array or an ArrayBuffer.");
  if (!contents || checksumOfText(JSON.stringify(contents)) !== checksums?.contents)
    throw new PackedGameError("bad-pack", "The manifest of this packed game is damaged.");
  const bytes = new Uint8Array(given);
  if (checksum(bytes) !== checksums.bytes)
    throw new PackedGameError("bad-pack", "The bytes of this packed game are damaged, or belong to another manifest.");
  let at = 0;
  const binaries = contents.modules.map(({ size }) => {
    at += size;
    return bytes.slice(at - size, at);
  });
  return { contents, binaries };
}
