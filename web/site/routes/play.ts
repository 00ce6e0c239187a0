import type { GameIndex } from "../../player/keeping/files.js";
import Open from "../pages/Open.svelte";
import { EDITION_INDEX, editionPath, rulesPath } from "../paths.js";
import { file, page, type Site } from "../route.js";

/** A build of only some islands leaves it out. */
const EMBED = "dist/web/embed.js";

export default function* (site: Site) {
  yield page(Open, {
    path: "play/",
    title: "Open a game",
    description: "Play a .lud file of your own, or step through a saved match or one of Ludii's trials.",
    islands: ["player"],
    props: () => ({}),
  });
  yield file("play/games.json", () => {
    const playable = site.games.filter((game) => game.file !== null);
    const index: GameIndex = playable.map(({ id, name }) => ({ name, src: `../${rulesPath(id)}` }));
    return JSON.stringify(index);
  });
  const editions = site.editions();
  const index: GameIndex = editions.map(({ id, name }) => ({ name, src: `../${editionPath(id)}` }));
  yield file(EDITION_INDEX, () => JSON.stringify(index));
  for (const { id, text } of editions) yield file(editionPath(id), () => text);
  if (site.list("dist/web").includes(EMBED)) yield file("embed.js", () => site.read(EMBED));
}
