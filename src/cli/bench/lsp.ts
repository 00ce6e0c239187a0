/** The report of the language server's benchmark. */
import { findGames, stem } from "../../node/index.js";
import { number, table } from "../../render/words/index.js";
import { UsageError } from "../../tooling/problems/index.js";
import { type ChoiceFlags, hasChoice } from "../flags.js";
import type { Progress } from "../progress.js";
import { report, type Terminal } from "../terminal.js";
import { machine } from "./machine.js";

type Flags = ChoiceFlags & { readonly json?: boolean };

export async function benchServer(names: readonly string[], flags: Flags, terminal: Terminal, progress: Progress) {
  if (hasChoice(flags)) throw new UsageError("--lsp times the default options, and takes no --ruleset or --option");
  const { measureServer } = await import("../../node/bench/lsp.js");
  const files = (names.length > 0 ? names : ["chess"]).flatMap(findGames);
  const games = [];
  for (const [i, file] of files.entries()) {
    progress.update(i / files.length, () => stem(file));
    games.push({ game: stem(file), ...(await measureServer(file, flags)) });
  }
  progress.clear();
  const headings = ["Game", "Errors", "Open ms", "Edit ms, median", "Edit ms, most", "Completion ms, most"];
  const rows = games.map(({ game, errors, openMs, medianEditMs, maxEditMs, maxCompletionMs }) => [
    game,
    ...[errors, openMs, medianEditMs, maxEditMs, maxCompletionMs].map((figure) => number(figure)),
  ]);
  report(terminal, flags, { machine: machine(), games }, () =>
    [table([headings, ...rows], "lrrrrr"), "", machine()].join("\n"),
  );
}
