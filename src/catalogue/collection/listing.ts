/** Files of rules and catalogue entries, joined into one list of games. */
import type { DateRange } from "../entries/dates.js";
import type { Entry } from "../entries/schema.js";
import { claim, fold } from "../text.js";
import type { LudSummary } from "./summary.js";

export interface RulesFile {
  readonly id: string;
  readonly file: string;
  /** The file's name without `.lud`. */
  readonly title: string;
  readonly bundled: boolean;
  /** Missing if the file cannot be read. */
  readonly summary?: LudSummary;
  /** The entry that lies beside it. */
  readonly entry?: Entry;
}

export interface Listing {
  /** Unique in the collection. It names the game in any command. */
  readonly id: string;
  readonly name: string;
  /** A game that only a catalogue knows has none. */
  readonly file: string | null;
  readonly bundled: boolean;
  readonly rulesets: readonly string[];
  readonly aliases: readonly string[];
  readonly description?: string;
  readonly category: readonly string[];
  readonly periods: readonly string[];
  readonly regions: readonly string[];
  readonly place?: string;
  readonly date?: DateRange;
  readonly summary?: LudSummary;
  /** Its own entry first, then those of other catalogues. */
  readonly entries: readonly Entry[];
}

/** The ways in which an entry is known to be about a game, surest first. */
function keysOf(entry?: Entry, { summary, title }: Partial<RulesFile> = {}): string[] {
  const rulesets = [...(summary?.rulesetIds ?? []), ...(entry?.rulesets.flatMap(({ id }) => id ?? []) ?? [])];
  const names = [entry?.name, summary?.name, title].flatMap((name) => (name && fold(name)) || []);
  return [
    ...rulesets.map((id) => `ruleset ${id}`),
    ...(entry?.identifiers.dlp ? [`game ${entry.identifiers.dlp}`] : []),
    ...names.map((name) => `name ${name}`),
  ];
}

/** `entries` are those of other catalogues, by their ids. One that fits no file becomes a game of its own. */
export function joinGames(files: readonly RulesFile[], entries: readonly { id: string; entry: Entry }[]): Listing[] {
  const byKey = new Map<string, Entry[]>();
  for (const { entry } of entries)
    for (const key of new Set(keysOf(entry))) byKey.set(key, [...(byKey.get(key) ?? []), entry]);
  const joined = new Set<Entry>();
  const games = files.map((file) => {
    const found = keysOf(file.entry, file).flatMap((key) => byKey.get(key)?.map((entry) => ({ key, entry })) ?? []);
    const byId = found.filter(({ key }) => !key.startsWith("name "));
    const matches = new Set((byId.length > 0 ? byId : found).map(({ entry }) => entry));
    for (const entry of matches) joined.add(entry);
    return listing(file.id, [...(file.entry ? [file.entry] : []), ...matches], file);
  });
  const taken = new Set(files.map(({ id }) => id));
  const alone = entries.filter(({ entry }) => !joined.has(entry));
  return [...games, ...alone.map(({ id, entry }) => listing(claim(id, taken), [entry]))];
}

function listing(id: string, entries: readonly Entry[], rules?: RulesFile): Listing {
  const summary = rules?.summary;
  // A file's own entry knows best, and its metadata is likely to be newer than a database's.
  const ordered = [rules?.entry, summary, ...entries].flatMap((facts) => facts ?? []);
  const recorded = (field: "periods" | "regions") =>
    entries.map((entry) => entry[field]).find(({ length }) => length > 0) ?? summary?.[field] ?? [];
  return {
    id,
    name: ordered.find(({ name }) => name)?.name ?? rules?.title ?? id,
    file: rules?.file ?? null,
    bundled: rules?.bundled ?? false,
    rulesets: rules ? (summary?.rulesets ?? []) : entries[0].rulesets.map(({ name }) => name),
    aliases: [...new Set(ordered.flatMap(({ aliases }) => aliases))],
    description: ordered.find(({ description }) => description)?.description,
    category: ordered.find(({ category }) => category.length > 0)?.category ?? [],
    periods: recorded("periods"),
    regions: recorded("regions"),
    place: rules?.entry?.place ?? summary?.origin?.place ?? entries.find(({ place }) => place)?.place,
    date: ordered.find(({ date }) => (date?.from ?? date?.to) !== undefined)?.date,
    summary,
    entries,
  };
}
