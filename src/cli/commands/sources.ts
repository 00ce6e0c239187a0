import type { Command } from "commander";
import type { SourceRecord } from "../../catalogue/index.js";
import { describeSource, sourcesOf, toBibtex, toCslJson } from "../../catalogue/index.js";
import { findListing } from "../../node/collection/index.js";
import { counted, harmless, sections, wrap } from "../../render/words/index.js";
import { asJson, asWords, deliver, type ExportFlags, withOutFlag } from "../collection/export.js";
import {
  type CollectionFlags,
  including,
  withCollection,
  withCollectionFlags,
  withFormats,
} from "../collection/flags.js";
import { withExamples } from "../flags.js";
import type { Terminal } from "../terminal.js";

export function addSources(program: Command, terminal: Terminal): void {
  const command = program
    .command("sources")
    .description("list or export the sources of some games, or of all")
    .argument("[games...]", "ids, names or .lud files");
  withFormats(withCollectionFlags(command), {
    text: "",
    json: "report as JSON, with the catalogue's own fields",
    bibtex: "export as BibTeX",
    "csl-json": "export as CSL-JSON",
  });
  withExamples(withOutFlag(command), "astragal sources tablut", "astragal sources --bibtex --out games.bib");
  command.action(async (names: readonly string[], flags: CollectionFlags & ExportFlags) => {
    const sources = await withCollection(including(flags, names), terminal, (collection) =>
      names.length > 0
        ? sourcesOf(names.map((name) => findListing(collection, name)))
        : sourcesOf(collection.games, collection.sources),
    );
    const forms: Readonly<Record<string, () => string>> = {
      text: () => asWords(inWords(sources)),
      json: () => asJson(sources),
      bibtex: () => harmless(toBibtex(sources)),
      "csl-json": () => asJson(toCslJson(sources)),
    };
    deliver(terminal, "sources", forms[flags.format](), { ...flags, inputs: including(flags, names).games });
  });
}

function inWords(sources: readonly SourceRecord[]): string {
  const blocks = sources.map((source) => {
    const doubts = source.unchecked.map((doubt) => `Unchecked: ${doubt}`);
    const heading = `${source.id}${source.secondHand ? " (cited second-hand)" : ""}`;
    return sections({ [heading]: wrap([describeSource(source), ...doubts].join("\n"), 98) });
  });
  return [...blocks, `${counted(sources.length, "source")}.`].join("\n\n");
}
