/** Where on the map a record lies: at its coordinates, or else where the name of its place points. */
import type { EvidenceRow, Listing } from "../../../src/catalogue/index.js";
import { fold, regionsOf } from "../../../src/catalogue/index.js";
import { dateName, pointsName } from "../words.js";
import { LAND_MIDDLES, REGION_MIDDLES } from "./names.js";
import type { Find, Spot } from "./records.js";
import { shapeOf } from "./sheet.js";
import { fineCountries, type LonLat, middleOf, project, regionAt } from "./world.js";

interface Area {
  readonly name: string;
  readonly middle: () => LonLat;
  readonly shape?: string;
  readonly region?: string;
}

const areasIn = (middles: typeof LAND_MIDDLES): Area[] =>
  Object.entries(middles).map(([name, [latitude, longitude]]) => ({ name, middle: () => [longitude, latitude] }));

const REGIONS = areasIn(REGION_MIDDLES).map((area) => ({
  ...area,
  region: area.name,
  shape: shapeOf("region", area.name),
}));

let gazetteer: (readonly [words: string, area: Area])[] | undefined;

function buildGazetteer() {
  const countries = fineCountries().map((country): Area => {
    const { name, region } = country;
    return { name, region, shape: shapeOf("country", name), middle: () => middleOf(country) };
  });
  return [...countries, ...areasIn(LAND_MIDDLES), ...REGIONS]
    .map((area) => [` ${fold(area.name)} `, area] as const)
    .sort(([a], [b]) => b.length - a.length);
}

/** Longer names are taken first, so that New Mexico is not also Mexico. */
function areasNamed(place: string): Area[] {
  gazetteer ??= buildGazetteer();
  let rest = ` ${fold(place)} `;
  const found: Area[] = [];
  for (const [words, area] of gazetteer)
    if (rest.includes(words)) {
      rest = rest.replaceAll(words, " | ");
      found.push(area);
    }
  // "Rajasthan, India" is one place.
  const lands = found.filter(({ shape }) => !shape).map((land) => regionAt(land.middle()));
  const areas = found.filter(({ region }) => !region || !lands.includes(region));
  return areas.length > 0 ? areas : regionsNamed(regionsOf(place));
}

const regionsNamed = (names: readonly string[]) => REGIONS.filter(({ name }) => names.includes(name));

function whereabouts(
  { coordinates, place = "" }: EvidenceRow,
  game: Listing,
): Pick<Find, "basis" | "spots" | "regions"> {
  const distinct = (regions: (string | undefined)[]) => [...new Set(regions.flatMap((region) => region ?? []))];
  if (coordinates.length > 0) {
    const points = coordinates.map(({ longitude, latitude }): LonLat => [longitude, latitude]);
    const regions = distinct([...points.map(regionAt), ...regionsOf(place)]);
    return { basis: "point", spots: points.map(project), regions };
  }
  const named = areasNamed(place);
  // With several regions, nothing tells which of them this record is from.
  const areas = named.length === 0 && game.regions.length === 1 ? regionsNamed(game.regions) : named;
  const spots = areas.map(({ name, shape, middle }): Spot => ({ ...project(middle()), area: name, shape }));
  const regions = distinct([...regionsOf(place), ...areas.map(({ region, middle }) => region ?? regionAt(middle()))]);
  return { basis: named.length > 0 ? "name" : areas.length > 0 ? "game" : "none", spots, regions };
}

export function locate(row: EvidenceRow, game: Listing): Find {
  const { id, gameId, type, place, date, confidence } = row;
  const when = { date: dateName(date), from: date?.from, to: date?.to };
  const point = place ? undefined : pointsName(row.coordinates) || undefined;
  const category = game.category.slice(0, 2);
  return { id, gameId, game: game.name, category, type, place, point, ...when, confidence, ...whereabouts(row, game) };
}
