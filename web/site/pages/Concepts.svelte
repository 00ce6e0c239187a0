<script lang="ts">
import type { Concept } from "../../../src/catalogue/concepts/index.js";
import { slug } from "../../../src/catalogue/index.js";
import Pending from "../games/Pending.svelte";
import { links } from "../links.js";
import Section from "../parts/Section.svelte";
import { conceptPath } from "../paths.js";
import { conceptName, counted } from "../words.js";

const { concepts, pending }: { concepts: readonly (Concept & { games: number })[]; pending: boolean } = $props();
const to = links();
const groups = $derived(new Set(concepts.map(({ group }) => group)));
</script>

<h1>Concepts</h1>
<p class="lead">
  A concept is an idea that a game shows, such as capture by hopping, or a board of nested squares. All {concepts.length} are
  sought in each game's rules and in random play. A game's name and family have no part in it.
</p>
{#if pending}<Pending />{/if}
<nav aria-label="Groups of concepts">{#each groups as group}<a href="#{slug(group)}">{group}</a>{/each}</nav>

{#each groups as group}
  {const members = $derived(concepts.filter((concept) => concept.group === group))}
  <Section id={slug(group)} title={group} note={counted(members.length, "concept")}>
    <ul>
      {#each members as { id, meaning, games }}
        <li {id}>
          <a href={to(conceptPath(id))}>{conceptName(id)}</a>
          {#if !pending}<span class="count">{counted(games, "game")}</span>{/if}
          <p>{meaning}</p>
        </li>
      {/each}
    </ul>
  </Section>
{/each}

<style>
nav { display: flex; flex-wrap: wrap; gap: 0.3rem 1.25rem; font-size: 0.93rem; }
ul { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(16rem, 100%), 1fr)); gap: 1.1rem 2rem; padding: 0; list-style: none; }
li a { font: 1.1rem var(--serif); text-decoration: none; }
li a:hover { text-decoration: underline; }
.count { margin-left: 0.3rem; color: var(--muted); font-size: 0.78rem; white-space: nowrap; }
li p { margin: 0.1rem 0 0; font-size: 0.9rem; line-height: 1.45; }
</style>
