import { foldersOf } from "../folders.js";
import { file, page, perSite, type Site } from "../route.js";
import { FILES, parseResults, parseRun, replayPath, rulesPath } from "../tournaments/stored.js";
import Tournament from "../tournaments/Tournament.svelte";
import Tournaments from "../tournaments/Tournaments.svelte";

export default function* (site: Site) {
  const tournaments = foldersOf(site, "tournaments", FILES).map((folder) => {
    const name = `${folder.path}results.json`;
    return { folder, results: parseResults(site.read(name), name) };
  });
  const description = "Programs play one another, and every match can be replayed.";
  yield page(Tournaments, {
    path: "tournaments/",
    title: "Tournaments",
    description,
    props: () => ({ description, tournaments }),
  });
  for (const { folder, results } of tournaments) {
    const { path, title, lead } = folder;
    const run = perSite(({ read }) => parseRun(read(`${path}run.jsonl`)));
    yield page(Tournament, {
      path,
      title,
      description: lead,
      islands: ["replays"],
      props: () => ({ folder, results }),
    });
    for (const name of FILES) yield file(path + name, () => site.read(path + name));
    for (const game of results.games.keys())
      yield file(rulesPath(path, game), () => JSON.stringify(run(site).games[game]));
    for (const { number } of results.matches.filter((match) => match.file))
      yield file(replayPath(path, number), () => JSON.stringify(run(site).matchOf(number)));
  }
}
