/** The evidence of a collection as one flat list, and its formats. */
import { type CsvCell, toCsv } from "../csv.js";
import type { Evidence, SourceRecord } from "../entries/schema.js";
import { describeSource } from "../sources/describe.js";
import { fold } from "../text.js";
import type { Listing } from "./listing.js";

export interface EvidenceRow extends Omit<Evidence, "type" | "sources"> {
  readonly type: Evidence["type"] | "Origin sentence";
  readonly game: string;
  readonly gameId: string;
  /** `citation` is the source in words. */
  readonly sources: readonly { readonly source?: string; readonly pages?: string; readonly citation: string }[];
}

/** A record that two catalogues or two files of one game share is given once, in the words of the first. */
export function evidenceOf(games: readonly Listing[]): EvidenceRow[] {
  const seen = new Set<string>();
  return games.flatMap((game) => {
    if (game.entries.every(({ evidence }) => evidence.length === 0)) return originOf(game);
    return game.entries.flatMap((entry) =>
      entry.evidence.flatMap((record) => {
        const keys = [game.id, entry.identifiers.dlp ?? fold(entry.name)].map((owner) => `${owner}\n${record.id}`);
        if (keys.some((key) => seen.has(key))) return [];
        for (const key of keys) seen.add(key);
        const sources = record.sources.map((citation) => {
          const source = entry.sources.find(({ id }) => id === citation.source);
          return { ...citation, citation: source ? describeSource(source) : citation.source };
        });
        return { game: game.name, gameId: game.id, ...record, sources };
      }),
    );
  });
}

/** Where no catalogue knows of evidence, the file's own sentence on its origin is all there is. */
function originOf({ id, name, summary }: Listing): EvidenceRow[] {
  if (!summary?.origin) return [];
  const { sentence: content, place, date } = summary.origin;
  const labels = { ages: [], genders: [], socialStatus: [], spaces: [], uncertainty: [], unchecked: [] };
  const sources = summary.source ? [{ citation: summary.source }] : [];
  const facts = { place, coordinates: [], date, content, ...labels, sources };
  const provenance = { credit: "The metadata of the game's file", secondHand: true };
  return [{ game: name, gameId: id, id: `${id}.origin`, type: "Origin sentence", ...facts, ...provenance }];
}

/** Equal for two records of one work. */
export const sourceKey = ({ id, title, citation }: SourceRecord): string => `${id}\n${fold(title ?? citation ?? "")}`;

/** The sources of the games' entries, each once. Two different works of one id both stay. */
export function sourcesOf(games: readonly Listing[], shared: readonly SourceRecord[] = []): SourceRecord[] {
  const all = [...games.flatMap(({ entries }) => entries.flatMap(({ sources }) => sources)), ...shared];
  const distinct = new Map<string, SourceRecord>();
  for (const source of all) {
    const key = sourceKey(source);
    if (!distinct.has(key)) distinct.set(key, source);
  }
  return [...distinct.values()].sort((a, b) => a.id.localeCompare(b.id, "en", { numeric: true }));
}

export const citationsOf = ({ sources }: EvidenceRow): string[] =>
  sources.map(({ citation, pages }) => (pages ? `${citation} Pages ${pages}.` : citation));

const COLUMNS: Readonly<Record<string, (row: EvidenceRow) => CsvCell>> = {
  id: (row) => row.id,
  game: (row) => row.game,
  gameId: (row) => row.gameId,
  ruleset: (row) => row.ruleset,
  type: (row) => row.type,
  place: (row) => row.place,
  latitude: (row) => row.coordinates.at(0)?.latitude,
  longitude: (row) => row.coordinates.at(0)?.longitude,
  otherPoints: (row) =>
    row.coordinates
      .slice(1)
      .map((point) => `(${point.latitude}, ${point.longitude})`)
      .join("; "),
  date: (row) => row.date?.text,
  from: (row) => row.date?.from,
  to: (row) => row.date?.to,
  approximate: (row) => row.date?.approximate,
  rules: (row) => row.rules,
  content: (row) => row.content,
  confidence: (row) => row.confidence,
  ages: (row) => row.ages.join("; "),
  genders: (row) => row.genders.join("; "),
  socialStatus: (row) => row.socialStatus.join("; "),
  spaces: (row) => row.spaces.join("; "),
  uncertainty: (row) => row.uncertainty.join("; "),
  sources: (row) => citationsOf(row).join(" | "),
  credit: (row) => row.credit,
  secondHand: (row) => row.secondHand,
  unchecked: (row) => row.unchecked.join(" | "),
};

export function evidenceCsv(rows: readonly EvidenceRow[]): string {
  return toCsv([Object.keys(COLUMNS), ...rows.map((row) => Object.values(COLUMNS).map((cell) => cell(row)))]);
}

/** RFC 7946, with flat properties for mapping programs. A record without coordinates has a null geometry. */
export function evidenceGeoJson(rows: readonly EvidenceRow[]) {
  const columns = Object.entries(COLUMNS).filter(([name]) => !["latitude", "longitude", "otherPoints"].includes(name));
  const features = rows.map((row) => {
    const points = row.coordinates.map(({ longitude, latitude }) => [longitude, latitude]);
    const geometry =
      points.length > 1 ? { type: "MultiPoint", coordinates: points } : { type: "Point", coordinates: points[0] };
    const properties = Object.fromEntries(columns.map(([name, cell]) => [name, cell(row) ?? null]));
    return { type: "Feature", geometry: points.length > 0 ? geometry : null, properties };
  });
  return { type: "FeatureCollection", features };
}
