import type { Command } from "commander";
import type { Concept } from "../../catalogue/concepts/index.js";
import { findListing } from "../../node/collection/index.js";
import { bundledTaxonomy, profileOf } from "../../node/concepts/index.js";
import { counted, sections, table } from "../../render/words/index.js";
import { UsageError } from "../../tooling/problems/index.js";
import { type CollectionFlags, including, withCollection, withCollectionFlags } from "../collection/flags.js";
import { type ChoiceFlags, choiceOf, hasChoice, withChoiceFlags, withExamples } from "../flags.js";
import { report, type Terminal } from "../terminal.js";

interface Flags extends CollectionFlags, ChoiceFlags {
  readonly json?: boolean;
}

type Described = Pick<Concept, "id" | "group" | "meaning">;

export function addConcepts(program: Command, terminal: Terminal): void {
  const command = program
    .command("concepts")
    .description("show the concepts of a game, or with no game the whole taxonomy")
    .argument("[game]", "a .lud file, or the id or name of a game");
  withCollectionFlags(withChoiceFlags(command)).option("--json", "report as JSON");
  withExamples(command, "astragal concepts tablut", "astragal concepts my-game.lud --json", "astragal concepts");
  command.action(async (name: string | undefined, flags: Flags) => {
    const all = [...bundledTaxonomy().values()].map(({ id, group, meaning }) => ({ id, group, meaning }));
    if (name === undefined) {
      if (hasChoice(flags)) throw new UsageError("--ruleset and --option need a game");
      return report(terminal, flags, { concepts: all }, ({ concepts }) => inWords("The taxonomy", concepts));
    }
    const listing = await withCollection(including(flags, [name]), terminal, (games) => findListing(games, name));
    const { concepts: ids, measures } = await profileOf(listing, choiceOf(flags), flags.games);
    const concepts = all.filter(({ id }) => ids.includes(id));
    report(terminal, flags, { id: listing.id, name: listing.name, concepts, measures }, () =>
      inWords(listing.name, concepts),
    );
  });
}

function inWords(title: string, concepts: readonly Described[]): string {
  const lines = table(concepts.map(({ id, meaning }) => [id, meaning])).split("\n");
  const linesOf = (group: string) => lines.filter((_, i) => concepts[i].group === group).join("\n");
  const groups = Object.fromEntries(concepts.map(({ group }) => [group, linesOf(group)]));
  return `${title}: ${counted(concepts.length, "concept")}\n\n${sections(groups)}`;
}
