import type { Command } from "commander";
import type { Game } from "../../engine/index.js";
import { printModule } from "../../ir/index.js";
import { formatSyntax } from "../../language/index.js";
import { withGame } from "../../node/index.js";
import { counted, sections, table } from "../../render/words/index.js";
import { type ChoiceFlags, choiceOf, gameCommand, withExamples } from "../flags.js";
import { report, type Terminal } from "../terminal.js";

interface Flags extends ChoiceFlags {
  readonly ir?: boolean;
  readonly json?: boolean;
}

export function addExplain(program: Command, terminal: Terminal): void {
  const summary = "show the expanded rules, the layout of the state and the fast paths taken";
  const command = gameCommand(program, "explain", summary).option("--ir", "also print the compiler's IR");
  withExamples(command, "astragal explain tablut --ruleset linnaeus", "astragal explain les-pendus --ir");
  command.action(async (name: string, flags: Flags) => {
    await withGame(name, choiceOf(flags), (game) => report(terminal, flags, explain(game, flags), inWords));
  });
}

function explain({ name, source, build }: Game, flags: Flags) {
  const { layout } = build;
  const base = layout.starts.derived;
  const fields = layout.fields
    .filter(({ need }) => need.wanted)
    .sort((a, b) => a.address - b.address)
    .map(({ name, role, width, length, address, bytes }) => ({
      name,
      role,
      width,
      length,
      offset: address - base,
      bytes,
    }));
  return {
    game: name,
    options: source.chosen,
    asLudii: source.asLudii,
    rules: formatSyntax(source.rules),
    state: {
      bytes: layout.starts.piece - base + layout.rowBytes,
      bytesPerStackLevel: layout.mostLevels > 1 ? layout.rowBytes : undefined,
      fields,
    },
    fastPaths: [...build.fastPaths],
    declinedPaths: [...build.declinedPaths],
    moduleBytes: build.bytes.length,
    ir: flags.ir ? printModule(build.module) : undefined,
  };
}

function inWords(explained: ReturnType<typeof explain>): string {
  const { options, rules, state, fastPaths, declinedPaths, moduleBytes, ir } = explained;
  const rows = state.fields.map(({ name, role, width, length, offset, bytes }) => [
    String(offset),
    String(bytes),
    length > 1 ? `${width}[${length}]` : width,
    role,
    name,
  ]);
  const levels = state.bytesPerStackLevel ? `, and ${state.bytesPerStackLevel} for each further level of a stack` : "";
  return sections({
    Options: options.join("\n"),
    "Expanded rules": rules,
    [`State layout: ${counted(state.bytes, "byte")}${levels}`]: table(
      [["Offset", "Bytes", "Type", "Role", "Field"], ...rows],
      "rr",
    ),
    "Fast paths": fastPaths.join("\n") || "None.",
    "Fast paths not taken": declinedPaths.join("\n"),
    Module: `${counted(moduleBytes, "byte")} of WebAssembly`,
    IR: ir,
  });
}
