<!-- @component The figures of one analysis, or of two with their differences, for one strength of play at a time. -->
<script lang="ts">
import type { Analysis } from "../../../src/analysis/index.js";
import {
  compareAnalyses,
  type Figure,
  figuresOf,
  gapParts,
  isOutcome,
  matchesText,
  partsOf,
  sideBySide,
} from "../../../src/analysis/index.js";
import type { Place } from "../../../src/language/index.js";
import { capital } from "../../../src/language/index.js";
import Intervals from "./Intervals.svelte";

const { analyses, onplace }: { analyses: readonly Analysis[]; onplace: (place: Pick<Place, "line">) => void } =
  $props();

const own = $derived(analyses[analyses.length - 1]);
const comparison = $derived(analyses.length > 1 ? compareAnalyses(analyses) : undefined);
const verdict = $derived(comparison?.verdict ?? own.verdict);
const gaps = $derived(comparison?.differences ?? []);
/** At first, the strongest play that shows a clear difference in who wins. */
let agent = $derived(
  (gaps.findLast(({ couldBeChance, measure }) => !couldBeChance && isOutcome(measure)) ?? own.strengths.at(-1))
    ?.agent ?? "",
);
const rows = $derived(sideBySide(analyses.map((analysis) => figuresOf(analysis, agent))));
const matches = $derived(own.strengths.find((strength) => strength.agent === agent)?.matches ?? 0);
const gapOf = ({ measure }: Figure) => gaps.find((gap) => gap.agent === agent && gap.measure === measure);
</script>

{#snippet figure([value, interval]: [string, string])}
  <span class="value">{value}</span> <span class="interval">{interval}</span>
{/snippet}

<div class="verdict">
  {#each verdict as sentence}<p>{sentence}</p>{/each}
</div>

<div class="strengths" role="group" aria-label="Strength of play">
  {#each own.strengths as { agent: name }}
    <button type="button" aria-pressed={name === agent} onclick={() => (agent = name)}>{capital(name)}</button>
  {/each}
</div>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (keys must be able to scroll it) -->
<div class="scroll" tabindex="0" role="group" aria-label="Figures">
  <table>
    <thead>
      <tr>
        <th scope="col">{matchesText(matches)}{comparison ? " each" : ""}</th>
        {#each analyses as analysis}<th scope="col" class={{ own: analysis === own }}>{analysis.label}</th>{/each}
        <td class="plot"></td>
        {#if comparison}<th scope="col">Difference</th>{/if}
      </tr>
    </thead>
    <tbody>
      {#each rows as row}
        {const gap = $derived(gapOf(row))}
        <tr class={{ clear: gap && !gap.couldBeChance }}>
          <th scope="row" title={row.meaning || undefined}>{row.title}</th>
          {#each row.cells as cell}
            <td>{#if cell}{@render figure(partsOf(cell.estimate, cell.isShare))}{:else}–{/if}</td>
          {/each}
          <td class="plot"><Intervals estimates={row.cells.map((cell) => cell?.estimate)} isShare={row.isShare} /></td>
          {#if comparison}
            <td class="gap">
              {#if gap && gap.difference !== 0}
                {@render figure(gapParts(gap, row.isShare))}
                {#if gap.couldBeChance}<span class="chance">could be chance</span>{/if}
              {:else if gap}none seen{/if}
            </td>
          {/if}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

{#if own.warnings.length > 0}
  <ul class="notice warn" aria-label="Warnings">
    {#each own.warnings as { message, line }}
      <li>
        {message}
        {#if line}<button type="button" class="quiet" onclick={() => onplace({ line })}>Go to line {line}</button>{/if}
      </li>
    {/each}
  </ul>
{/if}

<details>
  <summary>How to read this</summary>
  <p>
    Beside each figure is its 95% interval, which counts a repeated match once. “Search 64” looks further ahead than “Search 16”, and plays both sides. Shares
    differ by percentage points. A difference could be chance unless it stands out among all that were looked at. The seed
    is always {own.seed}, so only more effort brings new matches.
  </p>
  <dl>
    {#each rows.filter(({ meaning }) => meaning) as { title, meaning }}<div><dt>{title}.</dt> <dd>{meaning}</dd></div>{/each}
  </dl>
</details>

<style>
.verdict {
  font: 1.05rem / 1.55 var(--serif);
}

.verdict p {
  margin-bottom: 0.6rem;
}

ul {
  display: grid;
  gap: 0.4rem;
  margin-top: 1.25rem;
  list-style: none;
}

.notice button {
  min-height: 0;
  padding: 0.1rem 0.3rem;
  text-decoration: underline;
}

.strengths {
  display: flex;
  flex-wrap: wrap;
  gap: 0.35rem;
  margin-block: 1.25rem 0.5rem;
  font-size: 0.86rem;
}

.strengths button {
  min-height: 2rem;
  border-radius: 1rem;
}

.scroll {
  container-type: inline-size;
}

table {
  font-size: 0.88rem;
}

th,
td {
  padding: 0.4rem 0.75rem 0.4rem 0;
  vertical-align: middle;
}

tbody th,
thead th:first-child {
  font-weight: 400;
}

thead th:first-child,
.interval,
.gap,
details {
  color: var(--muted);
}

.own {
  color: var(--accent);
}

.interval,
.chance {
  font-size: 0.78rem;
  white-space: nowrap;
}

.chance {
  display: block;
  font-style: italic;
}

.clear th,
.clear .gap .value {
  color: var(--ink);
  font-weight: 600;
}

@container (width < 34rem) {
  .plot {
    display: none;
  }

  .interval {
    display: block;
  }

  .chance {
    white-space: normal;
  }
}

details {
  margin-top: 1rem;
  font-size: 0.88rem;
}

summary {
  margin-bottom: 0.5rem;
}

dt,
dd {
  display: inline;
  margin: 0;
}

dt {
  color: var(--ink);
}
</style>
