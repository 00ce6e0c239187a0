import { evidenceOf } from "../../../src/catalogue/index.js";
import { oldestFirst } from "../games/evidence.js";
import { locate } from "../map/locate.js";
import { COARSE_SHEET, FINE_SHEET, MAP_PATH, RECORDS_PATH } from "../map/sheet.js";
import WorldMap from "../map/WorldMap.svelte";
import { coarseCountries, fineCountries, sheetOf } from "../map/world.js";
import { file, page, perSite, type Site } from "../route.js";

const findsOf = perSite(({ games }) => {
  const byId = new Map(games.map((game) => [game.id, game]));
  return evidenceOf(games)
    .sort(oldestFirst)
    .flatMap((row) => {
      const game = byId.get(row.gameId);
      return game ? locate(row, game) : [];
    });
});

const fineSheet = perSite(() => sheetOf(fineCountries()));
const coarseSheet = perSite(() => sheetOf(coarseCountries()));

export default function* (site: Site) {
  yield page(WorldMap, {
    path: MAP_PATH,
    title: "World Map",
    description: "The evidence for every game, by place and time.",
    islands: ["map"],
    props: () => ({ finds: findsOf(site) }),
  });
  yield file(RECORDS_PATH, () => JSON.stringify(findsOf(site)));
  yield file(FINE_SHEET, () => fineSheet(site));
  yield file(COARSE_SHEET, () => coarseSheet(site));
}
