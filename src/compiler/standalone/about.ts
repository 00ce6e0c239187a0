/** The exports that need no position: what the game is, and what went wrong. */

import { ir } from "../../ir/index.js";
import { Fault, type Source } from "../../language/index.js";
import type { Runtime } from "../../runtime/index.js";
import { openPhases, openVariables } from "../manifest.js";
import { BUFFER_BYTES, TRAP, VERSION } from "./contract.js";
import { EmbeddedHost } from "./embedded-host.js";
import { Names, utf8 } from "./names.js";

export interface Identity {
  readonly name: string;
  readonly source: Source;
  /** The hash of its rules, as in a saved match. */
  readonly rules: string;
  readonly hidesInformation: boolean;
}

function infoOf(rt: Runtime, game: Identity) {
  const { sites, kinds, texts, tracks } = rt.use(Names);
  const { topology, containers, pieces } = rt.equipment;
  const rounded = (value: number) => Math.round(value * 1e4) / 1e4;
  return {
    format: "astragal-module",
    version: VERSION,
    game: game.name,
    rules: game.rules,
    options: game.source.chosen,
    asLudii: game.source.asLudii,
    players: rt.equipment.players,
    hidesInformation: game.hidesInformation,
    sites: sites.map(([site]) => {
      const { type, index } = site;
      if (type === "Hand") return { ...site, owner: containers.findLast(({ first }) => first <= index)?.owner };
      const { x, y } = topology.position(type, index);
      return { ...site, x: rounded(x), y: rounded(y) };
    }),
    pieces: pieces.map(({ name, owner }) => ({ name, owner })),
    kinds,
    texts,
    tracks,
    phases: openPhases(rt),
    variables: openVariables(rt).map(([name]) => name),
  };
}

/** The address of each fault's message. Inlined rules raise the same one at many places. */
function messagesOf(rt: Runtime, { source }: Identity): Uint8Array {
  const addresses = rt.faults.map(({ code, message, span }) =>
    rt.memo(`standalone fault ${span?.start} ${message}`, () => {
      const placed = span ? source.diagnose(new Fault(code, message, { span })).message : message;
      return rt.use(Names).text(`${placed} [${code}]`);
    }),
  );
  return new Uint8Array(Int32Array.from(addresses).buffer);
}

export function addAbout(rt: Runtime, game: Identity): void {
  const [host, names, { module }] = [rt.use(EmbeddedHost), rt.use(Names), rt];
  const constants = {
    version: VERSION,
    players: rt.equipment.players,
    buffer: host.buffer,
    buffer_size: BUFFER_BYTES,
  };
  for (const [name, value] of Object.entries(constants)) module.exported(name, { result: "i32" }, () => value);

  const info = host.dataLater(() => utf8(JSON.stringify(infoOf(rt, game)), BUFFER_BYTES));
  module.exported("info", { result: "i32" }, () => names.write(host.buffer, info).sub(host.buffer));

  module.exported("error", { result: "i32" }, () => {
    host.judgeTrap();
    return host.error;
  });
  const messages = host.dataLater(() => messagesOf(rt, game));
  module.exported("error_text", { result: "i32" }, () => {
    host.judgeTrap();
    const ofRules = host.error.eq(TRAP.rules).select(ir.load("i32", messages.add(host.fault.shl(2))), names.text(""));
    const text = host.error
      .eq(TRAP.noMemory)
      .select(names.text("the module can get no more memory [limit/memory]"), ofRules);
    return names.write(host.buffer, text).sub(host.buffer);
  });
}
