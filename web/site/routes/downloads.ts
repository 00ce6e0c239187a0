import Downloads from "../downloads/Downloads.svelte";
import { ADDED, addedGames, BUNDLED, CATALOGUE, downloadPath, hasAddedEntries } from "../downloads/files.js";
import { file, page, type Site } from "../route.js";

export default function* (site: Site) {
  const added = addedGames(site);
  yield page(Downloads, {
    path: "downloads/",
    title: "Downloads",
    description: "The games as files, and the catalogue as JSON, CSV, GeoJSON and BibTeX.",
    props: () => ({ bundled: site.games.filter((game) => game.bundled), added, isMixed: hasAddedEntries(site) }),
  });
  for (const download of [BUNDLED, ...(added.length > 0 ? [ADDED] : []), ...CATALOGUE])
    yield file(downloadPath(download), () => download.content(site));
  yield file("downloads/LICENSE.txt", () => site.read("LICENSE"));
}
