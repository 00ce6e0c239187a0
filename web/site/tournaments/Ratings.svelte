<!-- Each agent's rating as a dot, on the line of its interval. -->
<script lang="ts">
import Scroll from "../parts/Scroll.svelte";
import { ranked, type Stored, shareOf } from "./stored.js";

const { results }: { results: Stored } = $props();
const standings = $derived(ranked(results));
const hasTimeouts = $derived(standings.some(({ timeouts }) => timeouts > 0));
const ends = $derived(standings.flatMap(({ rating }) => (rating ? [rating.low, rating.high] : [])));
const [least, most] = $derived([Math.min(-1, ...ends), Math.max(1, ...ends)]);
const along = (elo: number) => `${(2 + (96 * (elo - least)) / (most - least)).toFixed(1)}%`;
const signed = (elo: number) => (elo < 0 ? `−${-elo}` : elo > 0 ? `+${elo}` : "0");
</script>

<Scroll label="Ratings">
  <table>
    <thead>
      <tr>
        <th class="eyebrow">Agent</th><th class="eyebrow">Elo</th><th class="eyebrow" colspan="2">95% interval</th>
        {#each ["Points", "Won", "Drawn", "Lost", ...(hasTimeouts ? ["Timed out"] : [])] as heading}<th class="eyebrow">{heading}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each standings as standing}
        {const { rating } = $derived(standing)}
        <tr>
          <th scope="row">{results.agents[standing.agent].name}</th>
          {#if rating}
            <td>{signed(rating.elo)}</td>
            <td class="muted">{signed(rating.low)} to {signed(rating.high)}</td>
            <td class="plot">
              <svg aria-hidden="true">
                <line class="average" x1={along(0)} x2={along(0)} y2="100%" />
                <line x1={along(rating.low)} x2={along(rating.high)} y1="50%" y2="50%" />
                <circle cx={along(rating.elo)} cy="50%" r="5" />
              </svg>
            </td>
          {:else}
            <td colspan="3" class="muted">Not rated</td>
          {/if}
          {#each [shareOf(standing), standing.wins, standing.draws, standing.losses, ...(hasTimeouts ? [standing.timeouts] : [])] as figure}<td>{figure}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</Scroll>

<style>
table { white-space: nowrap; }
.eyebrow { font-size: 0.68rem; }
.plot { width: 45%; min-width: 8rem; padding-block: 0; vertical-align: middle; }
svg { display: block; width: 100%; height: 2.3rem; fill: var(--accent); }
line { stroke: var(--accent); stroke-width: 2; stroke-linecap: round; }
.average { stroke: var(--line-strong); stroke-width: 1; stroke-dasharray: 2 3; }
</style>
