/** A dump of the Digital Ludeme Project's database as catalogue files. Columns that name its staff are never read. */
import { stringify } from "yaml";
import { CATALOGUE_VERSION } from "../entries/schema.js";
import { EVIDENCE_TYPES, RULESET_TYPES } from "../entries/vocabulary.js";
import { claim, fold, slug, ValueError } from "../text.js";
import { parseCitation } from "./citation.js";
import { evidenceDate, lineOf, rangeDate, textOf, whenAndWhere } from "./fields.js";
import { Dump, type DumpProblem, type Row } from "./sql.js";

/** The ids of the types, for a dump that leaves out their table. */
const EVIDENCE_TYPE_IDS: Readonly<Record<(typeof EVIDENCE_TYPES)[number], number>> = {
  "Archaeological context": 8,
  Artifact: 5,
  "Artistic depiction": 4,
  "Contemporary rule description": 2,
  "Contemporary text": 6,
  Ethnography: 9,
  "Historical rule description": 3,
  "Historical text": 7,
  "Rules text": 1,
};
const EVIDENCE_TYPES_BY_ID = EVIDENCE_TYPES.toSorted((a, b) => EVIDENCE_TYPE_IDS[a] - EVIDENCE_TYPE_IDS[b]);

export interface Imported {
  /** The text of each file, by its path within the catalogue. */
  readonly files: ReadonlyMap<string, string>;
  readonly counts: Readonly<Record<"games" | "rulesets" | "evidence" | "sources", number>>;
  readonly problems: readonly DumpProblem[];
}

const PROVENANCE = { credit: "Digital Ludeme Project database", secondHand: true };

/** The database's own numbering, for a dump that lacks the table of types. */
const RULESET_ORDER = ["Described", "Reconstructed", "Observed", "Suggested", "Incomplete", "Scholarly"];

/** No folder may be called so on Windows, and the last is the file of sources. */
const RESERVED = ["con", "prn", "aux", "nul", "sources"];

const idOf = (row: Row) => lineOf(row, "Id") ?? "";

/** A dump from which no catalogue is made. */
export class DumpError extends ValueError {
  constructor(
    message: string,
    readonly line?: number,
    readonly suggestion?: string,
  ) {
    super(message);
  }
}

/** With `partial`, a dump that is cut short gives what it has. @throws DumpError */
export function importDump(sql: string, { partial = false } = {}): Imported {
  const dump = new Dump(sql);
  const { cutAt } = dump;
  const hasGames = dump.has("Games");
  if (cutAt !== undefined && !partial && !dump.isEmpty) {
    const suggestion = `Fetch it again${dump.rows("Games").length > 0 ? ", or add --partial to import what there is" : ""}.`;
    throw new DumpError("This dump is cut short here.", cutAt, suggestion);
  }
  const imported = new Importer(dump).run();
  if (imported.counts.games > 0) return imported;
  const cause = imported.problems.find(({ message }) => / of Games |^This statement/i.test(message));
  if (cause) throw new DumpError(`This dump gives no game. ${cause.message}`, cause.line);
  if (hasGames) throw new DumpError("This dump gives no game: its table Games has no rows.");
  throw new DumpError("This is not a dump of the Ludii games database: it has no table Games.");
}

class Importer {
  private readonly problems: DumpProblem[];
  private readonly groups = new Map<string, Map<string, Row[]>>();
  private readonly sources: ReadonlyMap<string, object>;

  constructor(private readonly dump: Dump) {
    this.problems = [...dump.problems];
    this.sources = this.convert("Sources", (row) => this.source(row));
  }

  run(): Imported {
    const names = this.convert("Games", (row) => this.required(row, "Name"));
    const owner = (row: Row) => {
      const game = this.required(row, "GameId");
      if (!names.has(game)) throw new ValueError(`the dump has no game ${game}`);
      return game;
    };
    const rulesets = this.convert("GameRulesets", (row) => ({ game: owner(row), record: this.ruleset(row) }));
    const evidence = this.convert("Evidence", (row) => {
      const [game, ruleset] = [owner(row), rulesets.get(lineOf(row, "RulesetId") ?? "")];
      return { game, record: this.evidence(row, ruleset?.game === game ? ruleset.record.name : undefined) };
    });

    const files = new Map([["sources.yaml", toYaml({ sources: [...this.sources.values()] })]]);
    const folders = new Set(RESERVED);
    for (const [id, name] of names) {
      const own = (records: ReadonlyMap<string, { game: string; record: object }>) =>
        [...records.values()].flatMap(({ game, record }) => (game === id ? record : []));
      const folder = claim(slug(name) || `game-${slug(id)}`, folders);
      const game = this.game(this.where("Games", "Id", id)[0], name);
      files.set(`${folder}/${folder}.yaml`, toYaml({ ...game, rulesets: own(rulesets), evidence: own(evidence) }));
    }
    const counts = { games: names.size, rulesets: rulesets.size, evidence: evidence.size, sources: this.sources.size };
    return { files, counts, problems: this.problems.sort((a, b) => a.line - b.line) };
  }

  /** The records that the rows of a table give, by id. A row for which `read` throws is reported. */
  private convert<T>(table: string, read: (row: Row) => T): Map<string, T> {
    const records = new Map<string, T>();
    for (const row of this.dump.rows(table)) {
      try {
        if (records.has(this.required(row, "Id"))) throw new ValueError("an earlier row has the same Id");
        records.set(idOf(row), read(row));
      } catch (error) {
        if (!(error instanceof ValueError)) throw error;
        this.report(row, `is left out: ${error.message}.`, true);
      }
    }
    return records;
  }

  private report(row: Row, message: string, skipped = false): void {
    this.problems.push({ line: row.line, message: `Row ${idOf(row) || "?"} of ${row.table} ${message}`, skipped });
  }

  private required(row: Row, column: string): string {
    const value = lineOf(row, column);
    if (!value) throw new ValueError(`it has no ${column}`);
    return value;
  }

  private where(table: string, column: string, value: string): readonly Row[] {
    let group = this.groups.get(`${table}.${column}`);
    if (!group) {
      group = new Map();
      for (const row of this.dump.rows(table)) {
        const key = lineOf(row, column) ?? "";
        if (!group.get(key)?.push(row)) group.set(key, [row]);
      }
      this.groups.set(`${table}.${column}`, group);
    }
    return group.get(value) ?? [];
  }

  /** The ids that a link table such as `EvidenceAges` ties to a row. */
  private linked(row: Row, owner: string, table: string, item: string): string[] {
    const links = this.where(`${owner}${table}`, `${owner}Id`, idOf(row));
    return [...new Set(links.flatMap((link) => lineOf(link, `${item}Id`) ?? []))];
  }

  private label(table: string, column: string, id: string): string | undefined {
    const [row] = this.where(table, "Id", id);
    return row && (lineOf(row, column) ?? lineOf(row, "Name"));
  }

  private labels(row: Row, owner: string, item: string, table = `${item}s`): string[] {
    return this.linked(row, owner, table, item).flatMap((id) => this.label(table, item, id) ?? []);
  }

  private citations(row: Row, owner: string): string[] {
    return this.linked(row, owner, "Sources", "Source").flatMap((id) => {
      if (this.sources.has(id)) return `DLP.Sources.${id}`;
      this.report(row, `cites source ${id}, which the dump lacks.`);
      return [];
    });
  }

  private type(row: Row, column: string, item: string, order: readonly string[], known: readonly string[]): string {
    const id = this.required(row, column);
    const label = this.label(`${item}s`, item, id) ?? order[Number(id) - 1] ?? id;
    const type = known.find((name) => fold(name) === fold(label));
    if (!type) throw new ValueError(`its type, ${label}, is unknown`);
    return type;
  }

  private setting(row: Row, owner: string) {
    return {
      periods: this.labels(row, owner, "Period"),
      regions: this.labels(row, owner, "Region"),
      place: lineOf(row, "Origin"),
      ...whenAndWhere(rangeDate(row), lineOf(row, "OriginPoint"), (message) => this.report(row, message)),
      reference: textOf(row, "Reference"),
    };
  }

  private source(row: Row) {
    const citation = this.required(row, "Source").replace(/\s+/g, " ");
    const url = row.values.get("url")?.trim();
    return { id: `DLP.Sources.${idOf(row)}`, ...parseCitation(citation), url, citation };
  }

  private game(row: Row, name: string) {
    const aliases = [lineOf(row, "NativeName") ?? [], lineOf(row, "knownAliases")?.split(",") ?? []].flat();
    return {
      name,
      identifiers: { dlp: `DLP.Games.${idOf(row)}`, bgg: lineOf(row, "BGGId") },
      aliases: [...new Set(aliases.map((alias) => alias.trim()).filter(Boolean))],
      description: textOf(row, "Description"),
      category: this.labels(row, "Game", "Category", "Categories"),
      ...this.setting(row, "Game"),
      author: lineOf(row, "Author"),
      publisher: lineOf(row, "Publisher"),
      references: this.citations(row, "Game"),
      ...PROVENANCE,
    };
  }

  private ruleset(row: Row) {
    return {
      name: this.required(row, "Name"),
      id: idOf(row),
      type: this.type(row, "Type", "RulesetType", RULESET_ORDER, RULESET_TYPES),
      summary: textOf(row, "Summary"),
      rules: [textOf(row, "Description"), textOf(row, "Rules")].filter(Boolean).join("\n\n"),
      ...this.setting(row, "Ruleset"),
      ...PROVENANCE,
    };
  }

  private evidence(row: Row, ruleset: string | undefined) {
    const type = this.type(row, "TypeId", "EvidenceType", EVIDENCE_TYPES_BY_ID, EVIDENCE_TYPES);
    const labels = (item: string, table?: string) => this.labels(row, "Evidence", item, table);
    const confidence = lineOf(row, "ConfidenceMultiplier");
    const isPercentage = /^(100|\d\d?)$/.test(confidence ?? "");
    if (confidence && !isPercentage)
      this.report(row, `is kept without its confidence: ${confidence} is not from 0 to 100.`);
    return {
      id: `DLP.Evidence.${idOf(row)}`,
      type,
      ruleset,
      place: lineOf(row, "KML")?.replace(/ ?; ?/g, "; "),
      ...whenAndWhere(evidenceDate(row), lineOf(row, "Location"), (message) => this.report(row, message)),
      rules: textOf(row, "Rules"),
      content: textOf(row, "Misc"),
      confidence: isPercentage ? confidence : undefined,
      ages: labels("Age"),
      genders: labels("Gender"),
      socialStatus: labels("SocialStatus", "SocialStatuses"),
      spaces: labels("Space"),
      uncertainty: labels("UncertaintyFactor"),
      sources: this.citations(row, "Evidence"),
      ...PROVENANCE,
    };
  }
}

function toYaml(content: object): string {
  const isEmpty = (value: unknown) => value === "" || (Array.isArray(value) && value.length === 0);
  const fields = { version: CATALOGUE_VERSION, ...content };
  return stringify(fields, (_, value) => (isEmpty(value) ? undefined : value), {
    lineWidth: 120,
    aliasDuplicateObjects: false,
  });
}
