/** A game as a WebAssembly module that imports nothing, for hosts in any language. */
import { build } from "../compiler/build.js";
import { addAbout } from "../compiler/standalone/about.js";
import { Housing } from "../compiler/standalone/housing.js";
import { Listing } from "../compiler/standalone/listing.js";
import { addNotating } from "../compiler/standalone/notating.js";
import { addObserving } from "../compiler/standalone/observing.js";
import { addCopying, addPlaying } from "../compiler/standalone/playing.js";
import type { Game } from "../engine/game.js";
import { Fault } from "../language/index.js";
import type { Runtime } from "../runtime/runtime.js";

/** FNV-1a. Saved states hold addresses and the numbers of functions, so they fit only the same code. */
const fingerprint = (bytes: Uint8Array) =>
  bytes.reduce((hash, byte) => BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n), 0xcbf29ce484222325n);

/** The bytes of a `.wasm` file, whose interface `docs/standalone.md` describes. Throws `LudError`. */
export function buildStandalone(game: Game): Uint8Array<ArrayBuffer> {
  const { source } = game;
  if (game.subgames.length > 0) {
    const message = "A match of subgames cannot be one standalone module.";
    throw source.diagnose(new Fault("standalone/subgames", message, { suggestion: "Build each of its games." }));
  }
  const adapt = (rt: Runtime) => {
    // The rules are built first, so that it is known which fields the state has.
    rt.module.drain();
    const housing = rt.use(Housing);
    housing.enclose();
    addAbout(rt, game);
    addPlaying(rt);
    rt.use(Listing).addExports();
    addNotating(rt);
    addObserving(rt);
    addCopying(rt, fingerprint(game.build.bytes));
    housing.seal();
  };
  return build(source, { optimize: game.built.rt.options.optimize }, { adapt }).bytes.slice();
}
