/** The report of the portal's benchmark. */
import { measurePortal } from "../../node/bench/index.js";
import { counted, number, table } from "../../render/words/index.js";
import type { CollectionFlags } from "../collection/flags.js";
import type { Progress } from "../progress.js";
import { report, type Terminal } from "../terminal.js";

type Flags = CollectionFlags & { readonly json?: boolean };

export async function benchPortal(names: readonly string[], flags: Flags, terminal: Terminal, progress: Progress) {
  const result = await measurePortal(names, flags, progress.update);
  progress.clear();
  const rows = result.visits.map(({ game, playableMs, scriptKb }) => [game, number(playableMs), number(scriptKb)]);
  report(terminal, flags, result, ({ machine, build, medianPlayableMs, maxPlayableMs, maxScriptKb }) =>
    [
      table([["Game", "Playable ms", "Script kB"], ...rows], "lrr"),
      "",
      machine,
      `Playable, on a first visit: median ${number(medianPlayableMs)} ms, maximum ${number(maxPlayableMs)} ms`,
      `Script, gzipped, with the worker: at most ${number(maxScriptKb)} kB`,
      `Site: ${counted(build.games, "game")}, ${counted(build.pages, "page")}, ${number(build.bytes / 1e6)} MB`,
      `Written in ${number(build.seconds, 1)} s, and again from the cache in ${number(build.cachedSeconds, 1)} s`,
    ].join("\n"),
  );
}
