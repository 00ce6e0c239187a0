/**
 * The file of a model: a line of JSON, then its arrays of 32-bit floats, then a checksum of all that, little-endian. The
 * checksum guards against damage, not against forgery.
 */
import type { Game } from "../../engine/index.js";
import { checksum } from "../../manifest/index.js";
import { ARRAYS, type Checkpoint, type Identity, Model, ModelError } from "./model.js";

const VERSION = 1;
/** How every version begins. */
export const MODEL_SIGNATURE = '{"format":"astragal-model","version":';
export const MOST_MODEL_BYTES = 20e6;

interface Header extends Identity {
  readonly seed: number;
  readonly parts: readonly ((Pick<Checkpoint, "survey" | "progress"> & { lengths: readonly number[] }) | null)[];
}

export function saveModel({ game, rules, asLudii, seed, checkpoints }: Model): Uint8Array<ArrayBuffer> {
  const parts = checkpoints.map((part) =>
    part ? { survey: part.survey, progress: part.progress, lengths: ARRAYS.map((name) => part[name].length) } : null,
  );
  const header: Header = { game, rules, asLudii, seed, parts };
  const line = new TextEncoder().encode(`${MODEL_SIGNATURE}${VERSION},${JSON.stringify(header).slice(1)}\n`);
  const arrays = checkpoints.flatMap((part) => (part ? ARRAYS.map((name) => part[name]) : []));
  const bytes = new Uint8Array(arrays.reduce((sum, { byteLength }) => sum + byteLength, line.length + 4));
  if (bytes.length > MOST_MODEL_BYTES)
    throw new ModelError("bad-model", `The model of ${game} would take more than ${MOST_MODEL_BYTES / 1e6} MB.`);
  let at = 0;
  for (const { buffer, byteOffset, byteLength } of [line, ...arrays]) {
    bytes.set(new Uint8Array(buffer, byteOffset, byteLength), at);
    at += byteLength;
  }
  new DataView(bytes.buffer).setUint32(at, checksum(bytes.subarray(0, at)), true);
  return bytes;
}

/** With a `game`, it also checks that the model is for that. Throws `ModelError`. */
export function loadModel(file: Uint8Array | ArrayBuffer, game?: Game): Model {
  const bytes = file instanceof Uint8Array || file instanceof ArrayBuffer ? new Uint8Array(file) : new Uint8Array();
  const start = new TextDecoder().decode(bytes.subarray(0, MODEL_SIGNATURE.length + 10));
  if (!start.startsWith(MODEL_SIGNATURE)) throw new ModelError("bad-model", "This is not a model that training wrote.");
  const version = Number.parseInt(start.slice(MODEL_SIGNATURE.length), 10);
  if (version > VERSION)
    throw new ModelError(
      "model-version",
      `This model has format ${version}, and this Astragal reads format ${VERSION}.`,
    );
  const end = bytes.length - 4;
  if (checksum(bytes.subarray(0, end)) !== new DataView(bytes.buffer).getUint32(end, true))
    throw new ModelError("bad-model", "This model is damaged: it was cut short or changed after it was written.");
  let at = bytes.indexOf(0x0a) + 1;
  const header: Header = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  const take = (length: number) => {
    at += 4 * length;
    return new Float32Array(bytes.buffer.slice(at - 4 * length, at));
  };
  const checkpoints = header.parts.map((part) => {
    if (!part) return undefined;
    const [champion, network, values, variances] = part.lengths.map(take);
    return { survey: part.survey, progress: part.progress, champion, network, values, variances };
  });
  const model = new Model(header, header.seed, checkpoints);
  if (game) model.lessonsFor(game);
  return model;
}
