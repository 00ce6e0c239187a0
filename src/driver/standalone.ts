/** A game as a WebAssembly module that imports nothing, for hosts in any language. */

import { buildStandaloneModule } from "../compiler/index.js";
import type { Game } from "../engine/index.js";
import { rulesHash } from "../engine/index.js";
import { Fault } from "../language/index.js";

/** The bytes of a `.wasm` file, whose interface `docs/standalone.md` describes. Throws `LudError`. */
export function buildStandalone(game: Game): Uint8Array<ArrayBuffer> {
  const { name, source, hidesInformation } = game;
  if (game.subgames.length > 0) {
    const message = "A match of subgames cannot be one standalone module.";
    throw source.diagnose(new Fault("standalone/subgames", message, { suggestion: "Build each of its games." }));
  }
  const identity = { name, source, rules: rulesHash(game), hidesInformation };
  return buildStandaloneModule(identity, game.build.bytes, { optimize: game.origin?.optimize });
}
