import { existsSync } from "node:fs";
import type { Command } from "commander";
import { parseRuleTests, RuleTester, type RuleTestResult } from "../../catalogue/rule-tests/index.js";
import { locateGames } from "../../node/collection/index.js";
import { findSubgame, readGame } from "../../node/index.js";
import { counted } from "../../render/words/index.js";
import {
  blaming,
  formatProblem,
  InputError,
  type Problem,
  problemsOf,
  UsageError,
} from "../../tooling/problems/index.js";
import { withExamples, withGamesFlag, withLudiiFlag } from "../flags.js";
import { report, say, type Terminal } from "../terminal.js";

interface Flags {
  readonly games?: readonly string[];
  readonly asLudii?: boolean;
  readonly tests?: string;
  readonly match?: string;
  readonly quiet?: boolean;
  readonly json?: boolean;
}

interface Verdict {
  readonly file: string;
  readonly ok: boolean;
  readonly tests: readonly (Omit<RuleTestResult, "failure"> & { ok: boolean })[];
  readonly problems: readonly Problem[];
}

export function addTest(program: Command, terminal: Terminal): void {
  const command = program
    .command("test")
    .description("run the rule tests that lie beside each game, in GAME.tests")
    .argument("<games...>", ".lud files, folders of them, or ids of bundled games")
    .option("--tests <file>", "take one game's tests from this file")
    .option("-m, --match <text>", "run only the rules and cases whose words include this")
    .option("-q, --quiet", "show only what fails, and the summary")
    .option("--json", "report as JSON");
  withExamples(
    withGamesFlag(withLudiiFlag(command)),
    "astragal test tablut",
    "astragal test my-game.lud --match capture",
  );
  command.action((names: readonly string[], flags: Flags) => test(names, flags, terminal));
}

const testsBeside = (game: string) => `${game.replace(/\.(lud|tests)$/i, "")}.tests`;

/** A folder stands for those of its games that have tests, and a file of tests for its game. */
function locate(name: string, flags: Flags): string[] {
  const games = locateGames(name.replace(/\.tests$/, ".lud"), flags.games);
  const tested = games.filter((game) => existsSync(testsBeside(game)));
  return tested.length > 0 ? tested : games.slice(0, 1);
}

async function test(names: readonly string[], flags: Flags, terminal: Terminal): Promise<void> {
  const games = [...new Set(names.flatMap((name) => locate(name, flags)))];
  if (flags.tests !== undefined && games.length > 1) throw new UsageError("--tests goes with one game");
  const files: Verdict[] = [];
  for (const game of games) {
    const verdict = await testGame(game, flags);
    files.push(verdict);
    if (!flags.json) show(verdict, flags, terminal);
  }
  const tests = files.flatMap((file) => file.tests);
  const passed = tests.filter((one) => one.ok).length;
  const broken = files.filter((file) => !file.ok && file.tests.length === 0).length;
  if (tests.length + broken === 0) throw InputError.of("no-tests", `No rule or case mentions "${flags.match}".`);
  const [ok, failed] = [files.every((file) => file.ok), tests.length - passed];
  const unrun = broken > 0 ? ` ${counted(broken, "file")} could not be run.` : "";
  report(
    terminal,
    flags,
    { ok, asLudii: Boolean(flags.asLudii), passed, failed, files },
    () => `${counted(passed, "test")} passed, ${failed} failed.${unrun}`,
  );
  if (!ok) throw new InputError([]);
}

async function testGame(game: string, flags: Flags): Promise<Verdict> {
  const file = flags.tests ?? testsBeside(game);
  try {
    if (!existsSync(file))
      throw InputError.of("no-tests", "There is no such file of rule tests.", {
        file,
        suggestion: "docs/rule-tests.md shows how to write one.",
      });
    const all = await blaming(file, () => parseRuleTests(readGame(file)));
    const wanted = all.filter(({ rule, title = "" }) =>
      `${rule} ${title}`.toLowerCase().includes(flags.match?.toLowerCase() ?? ""),
    );
    const tester = new RuleTester(readGame(game), {
      asLudii: flags.asLudii,
      resolve: (name) => findSubgame(name, game, flags.games),
    });
    const results: RuleTestResult[] = [];
    for (const one of wanted) results.push(...(await tester.run(one)));
    const problems = results.flatMap(({ failure, ruleset }): Problem[] =>
      failure ? [{ severity: "error", file, ...failure, variant: ruleset && `--ruleset "${ruleset}"` }] : [],
    );
    const tests = results.map(({ failure, ...result }) => ({ ...result, ok: !failure }));
    return { file, ok: problems.length === 0, tests, problems };
  } catch (error) {
    return { file, ok: false, tests: [], problems: problemsOf(error, game) };
  }
}

function show({ file, tests, problems }: Verdict, { quiet }: Flags, terminal: Terminal): void {
  const rules = [...new Set(tests.map(({ rule }) => rule))].flatMap((rule) => {
    const ok = tests.every((one) => one.rule !== rule || one.ok);
    return ok && quiet ? [] : `  ${ok ? "ok  " : "FAIL"}  ${rule}`;
  });
  if (rules.length > 0) say(terminal.output, [file, ...rules].join("\n"));
  for (const problem of problems) say(terminal.errors, formatProblem(problem));
}
