<script lang="ts">
import type { MatchEntry } from "../../../src/node/tournament/index.js";
import Markdown from "../../lud/Markdown.svelte";
import type { Folder } from "../folders.js";
import { links } from "../links.js";
import Scroll from "../parts/Scroll.svelte";
import Section from "../parts/Section.svelte";
import Title from "../parts/Title.svelte";
import { counted, number } from "../words.js";
import Ratings from "./Ratings.svelte";
import { FILES, outcomeOf, type Replay, ranked, replayPath, rulesPath, type Stored, shareOf } from "./stored.js";

const { folder, results }: { folder: Folder; results: Stored } = $props();
const to = links();
const { agents, games, matches } = $derived(results);
const order = $derived(ranked(results).map(({ agent }) => agent));
const namesOf = ({ seats }: MatchEntry) => seats.map((agent) => agents[agent].name);

const replayOf = (match: MatchEntry): Replay => ({
  title: `Match ${match.number}, ${games[match.game].name}: ${namesOf(match).join(" against ")}`,
  names: namesOf(match),
  game: to(rulesPath(folder.path, match.game)),
});
</script>

<Title title={folder.title} trail={[["tournaments/", "Tournaments"]]} subtitle="{counted(matches.length, 'match', 'matches')}, seed {results.seed}" />
<Markdown text={folder.text} />

<Section id="ratings" title="Ratings" note="They average 0. An agent that leads another by 200 can expect three quarters of their points.">
  <Ratings {results} />
</Section>

<Section id="games" title="By game" note="The share of the points that each agent took. A draw counts a half.">
  <Scroll label="Points by game">
    <table class="shares">
      <thead><tr><th class="eyebrow">Game</th>{#each order as agent}<th>{agents[agent].name}</th>{/each}</tr></thead>
      <tbody>
        {#each games as { name, standings }}
          <tr>
            <th scope="row">{name}</th>
            {#each order as agent}<td><span style:--share={shareOf(standings[agent])}>{shareOf(standings[agent])}</span></td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </Scroll>
</Section>

<section class="replay" aria-labelledby="replay" data-replays hidden>
  <h2 id="replay" tabindex="-1">Replay</h2>
  <div></div>
</section>

<Section id="matches" title="The matches" note="The agent that is named first had the first seat.">
  <noscript><p class="notice">Without JavaScript, each link gives the match as a file, for <code>astragal replay</code>.</p></noscript>
  {#each games as { name }, game}
    {const played = $derived(matches.filter((match) => match.game === game))}
    <details open={game === 0}>
      <summary>{name} <span class="muted">{counted(played.length, "match", "matches")}</span></summary>
      <table>
        <thead><tr>{#each ["Seats", "Result", "Moves", "Replay"] as heading}<th class="eyebrow">{heading}</th>{/each}</tr></thead>
        <tbody>
          {#each played as match}
            <tr>
              <td>{namesOf(match).join(", ")}</td>
              <td>{outcomeOf(match, results)}</td>
              <td>{number(match.moves)}</td>
              <td>
                {#if match.file}
                  <a href={to(replayPath(folder.path, match.number))} data-match={match.number} data-replay={JSON.stringify(replayOf(match))}>Match {match.number}</a>
                {/if}
              </td>
            </tr>
          {/each}
        </tbody>
      </table>
    </details>
  {/each}
</Section>

<Section id="files" title="Files">
  <p class="prose"><code>astragal merge run.jsonl --out FOLDER</code> writes every match as a file, beside the rules that it was played by.</p>
  <p class="files">{#each FILES as name}<a class="button" href={to(folder.path + name)} download>Download {name}</a>{/each}</p>
</Section>

<style>
.eyebrow { font-size: 0.68rem; }
.shares { min-width: 30rem; table-layout: fixed; }
.shares tbody th { font-weight: 400; }
.shares span { display: block; padding: 0.1rem 0.4rem; background: linear-gradient(to right, color-mix(in srgb, var(--accent) 24%, var(--paper)) var(--share), var(--sunken) 0); }
.replay { margin-top: 2.75rem; padding-top: 1.75rem; border-top: 1px solid var(--line); }
.replay h2 { margin-top: 0; font-size: 1.5rem; outline: none; }
summary { padding-block: 0.45rem; font: 1.16rem var(--serif); }
summary span { margin-left: 0.4rem; font: 0.85rem var(--sans); }
details table { margin-bottom: 1rem; }
.files { display: flex; flex-wrap: wrap; gap: 0.5rem; font-size: 0.92rem; }
</style>
