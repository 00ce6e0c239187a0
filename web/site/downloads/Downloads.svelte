<script lang="ts">
import type { Listing } from "../../../src/catalogue/index.js";
import { links } from "../links.js";
import Section from "../parts/Section.svelte";
import { rulesPath } from "../paths.js";
import { counted } from "../words.js";
import { ADDED, ADDED_TERMS, BUNDLED, CATALOGUE, type Download, downloadPath } from "./files.js";

interface Props {
  bundled: readonly Listing[];
  added: readonly Listing[];
  /** Whether the catalogue has records that are not Astragal's. */
  isMixed: boolean;
}

const { bundled, added, isMixed }: Props = $props();
const to = links();
</script>

{#snippet files(downloads: readonly Download[])}
  <dl>
    {#each downloads as download}
      <div><dt><a href={to(downloadPath(download))} download>{download.name}</a></dt><dd>{download.about}</dd></div>
    {/each}
  </dl>
{/snippet}

{#snippet each(games: readonly Listing[])}
  <details open={games.length < 100}>
    <summary>One at a time, as <code>.lud</code> files</summary>
    <ul>{#each games as { id, name }}<li><a href={to(rulesPath(id))} download>{name}</a></li>{/each}</ul>
  </details>
{/snippet}

<h1>Downloads</h1>
<p class="lead">Take the games and the catalogue with you, as plain files that other programs can read.</p>

<Section id="games" title="Astragal's games" note={counted(bundled.length, "game")}>
  {@render files([BUNDLED])}
  <p class="notice good">These are under the <a href={to("downloads/LICENSE.txt")}>MIT licence</a>: use, change and share them, and keep its notice.</p>
  {@render each(bundled)}
</Section>

{#if added.length > 0}
  <Section id="added" title="Added games" note={counted(added.length, "game")}>
    {@render files([ADDED])}
    <p class="notice warn">{ADDED_TERMS}</p>
    {@render each(added)}
  </Section>
{/if}

<Section id="catalogue" title="The catalogue" note="Rulesets, evidence and sources.">
  {@render files(CATALOGUE)}
  {#if isMixed}
    <p class="notice warn">
      These files also hold records that were added to this site from other collections. Astragal's licence does not cover
      those: they stay under their owners' terms.
    </p>
  {/if}
  <p class={["notice", { good: !isMixed }]}>
    The entries of Astragal's games are in its own words, and under the MIT licence. Many of their facts were learned from the
    Digital Ludeme Project, as each record's <code>credit</code> says. The licence does not extend to that project's database
    or to the works cited. Open a work before you cite it, if its record is marked as second-hand.
  </p>
</Section>

<style>
dl div { display: grid; grid-template-columns: 12rem minmax(0, 1fr); gap: 0.1rem 1.5rem; padding-block: 0.6rem; }
dl div + div { border-top: 1px solid var(--line); }
dt { font: 0.92rem/1.7 var(--mono); }
dd { margin: 0; color: var(--muted); }
ul { margin-top: 0.75rem; padding: 0; columns: 8.5rem 4; font-size: 0.92rem; list-style: none; }
li { padding-block: 0.15rem; break-inside: avoid; }
li a:not(:hover) { text-decoration: none; }
@media (max-width: 36rem) { dl div { grid-template-columns: minmax(0, 1fr); } }
</style>
