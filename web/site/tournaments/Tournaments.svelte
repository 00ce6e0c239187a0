<script lang="ts">
import type { Folder } from "../folders.js";
import { contents, links } from "../links.js";
import Section from "../parts/Section.svelte";
import { counted } from "../words.js";
import Ratings from "./Ratings.svelte";
import type { Stored } from "./stored.js";

const {
  description,
  tournaments,
}: { description: string; tournaments: readonly { folder: Folder; results: Stored }[] } = $props();
const to = links();
const has = contents();
</script>

<h1>Tournaments</h1>
<p class="lead">{description}</p>

{#each tournaments as { folder, results }}
  <Section id={folder.path.split("/")[1]} title={folder.title} note={counted(results.matches.length, "match", "matches")}>
    <p class="prose">{folder.lead}</p>
    <Ratings {results} />
    <p class="more"><a class="button" href={to(folder.path)}>Results by game, and replays</a></p>
  </Section>
{/each}

<Section id="your-own" title="Hold your own">
  <p class="prose">
    <code>astragal tournament</code> takes any games, and agents that are written in any language.
    {#if has("tutorials/")}One of the <a href={to("tutorials/")}>tutorials</a> shows how to write one.{/if}
  </p>
</Section>

<style>
.more { margin-top: 1.25rem; font-size: 0.92rem; }
</style>
