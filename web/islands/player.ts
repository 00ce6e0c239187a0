/**
 * Mounts a player on each `[data-player]`, which holds `PlayerProps` as JSON, with `src`, the address of the rules, in
 * place of `rules`. What the element shows stays until the player is ready.
 *
 * Unless it shows a `match`, a player stores under its `src` and ruleset, and the first such opens the page's links.
 */
import { mount } from "svelte";
import type { SavedMatch } from "../../src/engine/index.js";
import { fetchRules } from "../player/keeping/files.js";
import Player from "../player/Player.svelte";
import type { PlayerProps } from "../player/props.js";

let areLinksTaken = false;

/** "Edit these rules" opens the options that are on the board. */
function relinkStudio({ options }: SavedMatch): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>('a[href*="studio/?game="]')) {
    const query = new URLSearchParams(link.search);
    query.delete("option");
    for (const option of options) query.append("option", option);
    link.search = String(query);
  }
}

async function start(target: HTMLElement): Promise<void> {
  const { src, ...given }: PlayerProps & { src?: string } = JSON.parse(target.dataset.player || "{}");
  const address = src === undefined ? undefined : new URL(src, location.href);
  const storageKey = [address?.pathname ?? location.pathname, given.ruleset].filter(Boolean).join(" ");
  const own = given.match ? {} : { storageKey, opensLinks: !areLinksTaken, onchange: relinkStudio };
  areLinksTaken ||= !given.match;
  const rules = address ? await fetchRules(address) : given.rules;
  const stage = document.createElement("div");
  const onready = () => stage.isConnected || target.replaceChildren(stage);
  mount(Player, { target: stage, props: { ...own, ...given, rules, onready } });
}

for (const target of document.querySelectorAll<HTMLElement>("[data-player]"))
  start(target).catch(({ message }) =>
    target.prepend(Object.assign(document.createElement("p"), { className: "notice bad", textContent: message })),
  );
