/** From the text of a catalogue file to its records, checked against one another and against the game's rules. */
import { didYouMean } from "../../language/index.js";
import { fold } from "../text.js";
import { type Finding, type Path, YamlFile } from "./document.js";
import { splitHeading } from "./heading.js";
import { type Citation, type Entry, entrySchema, type SourceRecord, sourcesSchema } from "./schema.js";
import { type LabelField, USUAL_LABELS } from "./vocabulary.js";

export interface Reading<T> {
  /** Missing if the file does not fit the schema. */
  readonly value?: T;
  readonly findings: readonly Finding[];
}

export interface EntryContext {
  /** The content of the `sources.yaml` above the game's folder. */
  readonly sources?: readonly SourceRecord[];
  /** The headings of the rulesets in the game's `.lud` file, if it has one. */
  readonly rulesets?: readonly string[];
}

export function parseSources(text: string): Reading<readonly SourceRecord[]> {
  const file = new YamlFile(text);
  const sources = file.read(sourcesSchema)?.sources;
  if (sources) refuseTwins(file, "sources", sources);
  return { value: sources, findings: file.findings };
}

/** The entry's `sources` come back with the shared ones that it cites, so that it stands alone. */
export function parseEntry(text: string, context: EntryContext = {}): Reading<Entry> {
  const file = new YamlFile(text);
  const entry = file.read(entrySchema);
  if (!entry) return { findings: file.findings };
  for (const list of ["rulesets", "evidence", "sources"] as const) refuseTwins(file, list, entry[list]);

  const known = new Map([...(context.sources ?? []), ...entry.sources].map((source) => [source.id, source]));
  const sources = new Set(entry.sources);
  const cite = (citations: readonly Citation[], path: Path) => {
    for (const [i, { source: id }] of citations.entries()) {
      const source = known.get(id);
      if (source) sources.add(source);
      else {
        const hint = file.hint(id, known.keys()) ?? 'Add it under "sources", here or in the shared sources.yaml.';
        file.report("error", "unknown-source", [...path, i, "source"], `No source has the id "${id}".`, hint);
      }
    }
  };
  cite(entry.references, ["references"]);
  checkLabels(file, entry, []);
  for (const list of ["rulesets", "evidence"] as const)
    for (const [i, record] of entry[list].entries()) {
      cite(record.sources, [list, i, "sources"]);
      checkLabels(file, record, [list, i]);
    }

  const names = entry.rulesets.map(({ name }) => name);
  const folded = new Set(names.map(fold));
  for (const [i, { ruleset }] of entry.evidence.entries())
    if (ruleset && !folded.has(fold(ruleset))) {
      const message = `This entry has no ruleset "${ruleset}".`;
      file.report("error", "unknown-ruleset", ["evidence", i, "ruleset"], message, file.hint(ruleset, names));
    }
  if (context.rulesets) checkRulesets(file, entry, context.rulesets);
  return { value: { ...entry, sources: [...sources] }, findings: file.findings };
}

function refuseTwins(file: YamlFile, list: string, records: readonly { id?: string }[]): void {
  const seen = new Set<string>();
  for (const [i, { id }] of records.entries()) {
    if (id === undefined) continue;
    if (seen.has(id)) file.report("error", "duplicate-id", [list, i, "id"], `The id "${id}" is used twice.`);
    seen.add(id);
  }
}

function checkLabels(file: YamlFile, record: Partial<Record<LabelField, readonly string[]>>, path: Path): void {
  for (const [field, usual] of Object.entries(USUAL_LABELS))
    for (const [i, label] of (record[field as LabelField] ?? []).entries())
      if (!usual.includes(label)) {
        const hint = didYouMean(label, usual) ?? `Those are ${usual.join(", ")}.`;
        file.report(
          "warning",
          "unusual-label",
          [...path, field, i],
          `"${label}" is not among the usual ${field}.`,
          hint,
        );
      }
}

function checkRulesets(file: YamlFile, { name: game, rulesets }: Entry, headings: readonly string[]): void {
  const written = headings.map(splitHeading);
  const names = written.map(({ name }) => name);
  // A file that names no ruleset still plays by one, whatever the entry calls it.
  if (written.length === 0 && rulesets.filter(({ playable }) => playable).length === 1) return;
  for (const [i, { name, type, playable }] of rulesets.entries()) {
    const match = written.find((other) => fold(other.name) === fold(name));
    if (playable && !match) {
      const hint = didYouMean(name, names) ?? 'If the file is not meant to play it, add "playable: false".';
      file.report(
        "error",
        "unknown-ruleset",
        ["rulesets", i, "name"],
        `The .lud of ${game} has no ruleset "${name}".`,
        hint,
      );
    } else if (match?.type && match.type !== type)
      file.report("warning", "ruleset-type", ["rulesets", i, "type"], `The .lud calls this ruleset ${match.type}.`);
  }
}
