import type { Listing } from "../../../src/catalogue/index.js";
import Evidence from "../games/Evidence.svelte";
import { exhibitsOf } from "../games/evidence.js";
import Game from "../games/Game.svelte";
import Games from "../games/Games.svelte";
import { listProps, searchIndex } from "../games/list.js";
import { gameProps, rulesetProps } from "../games/props.js";
import Ruleset from "../games/Ruleset.svelte";
import { rulesetsOf } from "../games/rulesets.js";
import { evidencePath, gamePath, rulesetPath, rulesPath, SEARCH_INDEX, shippedPath, thumbnailPath } from "../paths.js";
import { file, page, type Resource, type Site } from "../route.js";
import { excerpt } from "../words.js";

function* pagesOf(site: Site, game: Listing) {
  const { id, name } = game;
  const rulesets = rulesetsOf(site, game);
  const { portrait, fault, shipped } = site.findings.get(id) ?? {};
  const files = new Map<string, Resource>();
  /** The digest in the address keeps a browser's cache from giving an older file. */
  const gameOn = (page: string, heading?: string) => {
    const found = shipped?.get(heading);
    if (!found) return { rules: rulesPath(id) };
    const resource = files.get(found.digest) ?? file(shippedPath(page), found.content);
    files.set(found.digest, resource);
    return { rules: rulesPath(id), shipped: `${resource.path}?${found.digest}` };
  };
  const isPlayable = game.file !== null && !fault;
  yield page(Game, {
    path: gamePath(id),
    title: name,
    description: excerpt(game.description ?? ""),
    islands: isPlayable ? ["player"] : [],
    game: isPlayable ? gameOn(gamePath(id)) : undefined,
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
      game: ruleset.playable && game.file !== null ? gameOn(rulesetPath(id, ruleset.slug), ruleset.heading) : undefined,
      props: () => rulesetProps(site, game, rulesets, ruleset),
    });
  if (game.file !== null) yield file(rulesPath(id), () => site.rules(game) ?? "");
  yield* files.values();
  if (portrait) yield file(thumbnailPath(id), portrait.thumbnail);
}

export default function* (site: Site) {
  const description = "Search the games by name, place, period, category and concept.";
  yield page(Games, { path: "games/", title: "Games", description, islands: ["games"], props: () => listProps(site) });
  yield file(SEARCH_INDEX, () => JSON.stringify(searchIndex(site)));
  for (const game of site.games) yield* pagesOf(site, game);
}
