/** Gives a module an interface that needs no host. */

import type { Runtime } from "../../runtime/index.js";
import { type BuildChoice, build } from "../build.js";
import { addAbout, type Identity } from "./about.js";
import { EmbeddedHost } from "./embedded-host.js";
import { Listing } from "./listing.js";
import { addNotating } from "./notating.js";
import { addObserving } from "./observing.js";
import { addCopying, addPlaying } from "./playing.js";

/** FNV-1a. Saved states hold addresses and the numbers of functions, so they fit only the same code. */
const fingerprint = (bytes: Uint8Array) =>
  bytes.reduce((hash, byte) => BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n), 0xcbf29ce484222325n);

/** `hosted` is the ordinary module of the same game. Throws `LudError`. */
export function buildStandaloneModule(
  identity: Identity,
  hosted: Uint8Array,
  choice: BuildChoice,
): Uint8Array<ArrayBuffer> {
  const adapt = (rt: Runtime) => {
    // The rules are built first, so that it is known which fields the state has.
    rt.module.drain();
    const host = rt.use(EmbeddedHost);
    host.enclose();
    addAbout(rt, identity);
    addPlaying(rt);
    rt.use(Listing).addExports();
    addNotating(rt);
    addObserving(rt);
    addCopying(rt, fingerprint(hosted));
    host.seal();
  };
  return build(identity.source, choice, { adapt }).bytes.slice();
}
