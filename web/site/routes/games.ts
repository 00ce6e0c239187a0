import type { Listing } from "../../../src/catalogue/collection/listing.js";
import Evidence from "../games/Evidence.svelte";
import { exhibitsOf } from "../games/evidence.js";
import Game from "../games/Game.svelte";
import Games from "../games/Games.svelte";
import { listProps, searchIndex } from "../games/list.js";
import { gameProps, rulesetProps } from "../games/props.js";
import Ruleset from "../games/Ruleset.svelte";
import { rulesetsOf } from "../games/rulesets.js";
import { evidencePath, gamePath, rulesetPath, rulesPath, SEARCH_INDEX, thumbnailPath } from "../paths.js";
import { file, page, type Site } from "../route.js";
import { excerpt } from "../words.js";

function* pagesOf(site: Site, game: Listing) {
  const { id, name } = game;
  const rulesets = rulesetsOf(site, game);
  const { portrait, fault } = site.findings.get(id) ?? {};
  yield page(Game, {
    path: gamePath(id),
    title: name,
    description: excerpt(game.description ?? ""),
    islands: game.file === null || fault ? [] : ["player"],
    props: () => gameProps(site, game, rulesets),
  });
  yield page(Evidence, {
    path: evidencePath(id),
    title: `Evidence for ${name}`,
    props: () => ({ game, exhibits: exhibitsOf(site, game, rulesets) }),
  });
  for (const ruleset of rulesets)
    yield page(Ruleset, {
      path: rulesetPath(id, ruleset.slug),
      title: `${name}: ${ruleset.name}`,
      islands: ruleset.playable ? ["player"] : [],
      props: () => rulesetProps(site, game, rulesets, ruleset),
    });
  if (game.file !== null) yield file(rulesPath(id), () => site.rules(game) ?? "");
  if (portrait) yield file(thumbnailPath(id), portrait.thumbnail);
}

export default function* (site: Site) {
  const description = "Search the games by name, place, period, category and concept.";
  yield page(Games, { path: "games/", title: "Games", description, islands: ["games"], props: () => listProps(site) });
  yield file(SEARCH_INDEX, () => JSON.stringify(searchIndex(site)));
  for (const game of site.games) yield* pagesOf(site, game);
}
