import type { Command } from "commander";
import { type Agreement, agreementByFamily, Similarity } from "../../catalogue/concepts/index.js";
import type { Listing } from "../../catalogue/index.js";
import type { Collection } from "../../node/collection/index.js";
import { findListing } from "../../node/collection/index.js";
import { bundledTaxonomy, indexConcepts } from "../../node/concepts/index.js";
import { LIBRARY } from "../../node/index.js";
import { clipped, number, table } from "../../render/words/index.js";
import { type Problem, UsageError } from "../../tooling/problems/index.js";
import { type CollectionFlags, including, withCollection, withCollectionFlags } from "../collection/flags.js";
import { type ChoiceFlags, choiceOf, hasChoice, wholeNumber, withChoiceFlags, withExamples } from "../flags.js";
import { report, type Terminal } from "../terminal.js";

interface Flags extends CollectionFlags, ChoiceFlags {
  readonly limit: number;
  readonly bundled: boolean;
  readonly agreement?: boolean;
  readonly json?: boolean;
}

type Candidate = Listing & { readonly concepts: readonly string[] };

const REASONS = 4;

export function addSimilar(program: Command, terminal: Terminal): void {
  const command = program
    .command("similar")
    .description("find the games whose rules are most like a game's, and say why")
    .argument("[game]", "a .lud file, or the id or name of a game")
    .option("-n, --limit <n>", "how many to show", wholeNumber(1, 1e9), 10)
    .option("--no-bundled", "compare only with the games that --games adds")
    .option("--agreement", "with no game: count how often a board game's nearest neighbour is of its family");
  withCollectionFlags(withChoiceFlags(command)).option("--json", "report as JSON");
  withExamples(command, "astragal similar les-pendus", "astragal similar my-game.lud --games Ludii.jar -n 20");
  command.action(async (name: string | undefined, flags: Flags) => {
    if ((name === undefined) !== (flags.agreement === true)) throw new UsageError("give either a game or --agreement");
    if (name === undefined && hasChoice(flags)) throw new UsageError("--ruleset and --option need a game");
    if (!flags.bundled && !flags.games) throw new UsageError("--no-bundled needs --games");
    if (name === undefined) {
      const games = await withCollection(flags, terminal, (collection, problems) =>
        compared(collection, flags, problems),
      );
      report(terminal, flags, agreementByFamily(games, familyOf), agreementInWords);
    } else report(terminal, flags, await neighboursOf(name, flags, terminal), inWords);
  });
}

const familyOf = ({ category: [kind, family] }: Listing) =>
  kind?.toLowerCase() === "board" ? family?.toLowerCase() : undefined;

async function compared(collection: Collection, flags: Flags, problems: Problem[]): Promise<Similarity<Candidate>> {
  const wanted = collection.shelf.filter(({ root }) => flags.bundled || root !== LIBRARY);
  const index = await indexConcepts(collection, wanted);
  problems.push(...index.problems);
  const games = collection.games.flatMap((game) => {
    const concepts = game.file === null ? undefined : index.values.get(game.file);
    return concepts ? { ...game, concepts } : [];
  });
  return new Similarity(bundledTaxonomy(), games);
}

/** The index knows a game under its default options, and spares loading the compiler. */
async function conceptsOfTarget(collection: Collection, listing: Listing, flags: Flags): Promise<readonly string[]> {
  const shelved = hasChoice(flags) || flags.asLudii ? [] : collection.shelf.filter(({ file }) => file === listing.file);
  const [indexed] = (await indexConcepts(collection, shelved)).values.values();
  if (indexed) return indexed;
  const { profileOf } = await import("../../node/concepts/profile.js");
  return (await profileOf(listing, choiceOf(flags), flags.games)).concepts;
}

function neighboursOf(name: string, flags: Flags, terminal: Terminal) {
  return withCollection(including(flags, [name]), terminal, async (collection, problems) => {
    const listing = findListing(collection, name);
    // A fault in this game should be told before a long wait for all the others.
    const concepts = await conceptsOfTarget(collection, listing, flags);
    const games = await compared(collection, flags, problems);
    return games
      .nearest(concepts, flags.limit, ({ id }) => id === listing.id)
      .map(({ game: { id, name, file }, similarity, shared }) => ({
        id,
        name,
        file,
        similarity,
        reason: shared.slice(0, REASONS),
        shared,
      }));
  });
}

function inWords(neighbours: Awaited<ReturnType<typeof neighboursOf>>): string {
  if (neighbours.length === 0) return "No other game has a concept in common with it.";
  const rows = neighbours.map(({ id, name, similarity, reason }) => [
    id,
    clipped(name, 32),
    number(similarity, 2),
    reason.join(", "),
  ]);
  return table([["Id", "Name", "Similarity", "Rarest shared concepts"], ...rows], "llr");
}

function agreementInWords(families: readonly Agreement[]): string {
  if (families.length === 0) return "No game is classified as a board game of some family.";
  const sum = (field: "games" | "agreeing") => families.reduce((total, family) => total + family[field], 0);
  const rows = [...families, { family: "all", games: sum("games"), agreeing: sum("agreeing") }].map(
    ({ family, games, agreeing }) => [
      family,
      number(games),
      number(agreeing),
      `${number((100 * agreeing) / games, 1)}%`,
    ],
  );
  return table([["Family", "Games", "Nearest alike", "Share"], ...rows], "lrrr");
}
