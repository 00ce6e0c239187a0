/** Heat maps on the game's own board. */
import type { Match } from "../../engine/index.js";
import { drawMatch, HEAT_COLOURS, type Heat, toSvg, withHeat } from "../../render/index.js";
import type { HeatMaps } from "../result.js";
import type { Mean } from "../statistics/intervals.js";
import { estimateText, listText, partsOf } from "../wording.js";
import { Html, html } from "./markup.js";

const NAMED = 3;

/** `match` gives the board, which in some games grows with play. */
export function heatMaps(match: Match, { use, captures, travel }: HeatMaps): Html[] {
  const bare = { ...drawMatch(match, { player: "all", bare: true }), marks: [], overlay: [] };
  const map = (title: string, entries: readonly (Mean & { readonly site: string })[], heat: Heat): Html[] => {
    if (entries.length === 0) return [];
    const svg = new Html(toSvg({ ...withHeat(bare, heat), title }));
    const ramp = HEAT_COLOURS.map((colour) => html`<i style="background:${colour}"></i>`);
    const most = listText(entries.slice(0, NAMED).map((entry) => `${entry.site} with ${estimateText(entry)}`));
    return [
      html`<figure><figcaption>${title}</figcaption>${svg}
        ${heat.sites && html`<p class="legend ramp">0 <span>${ramp}</span> ${partsOf(entries[0])[0]} a match</p>`}
        <p class="aside">Most: ${most}.</p></figure>`,
    ];
  };
  const tints = (entries: HeatMaps["use"]) => ({ sites: Object.fromEntries(entries.map((e) => [e.site, e.mean])) });
  const steps = travel.map((step) => ({ ...step, site: `${step.from} to ${step.to}`, weight: step.mean }));
  return [
    ...map("Moves from or to a site", use, tints(use)),
    ...map("Pieces captured on a site", captures, tints(captures)),
    ...map("The steps that pieces take most", steps, { moves: steps }),
  ];
}
