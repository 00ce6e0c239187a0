<script lang="ts">
import { giversOf, ludemePath, TYPES, TYPES_PATH, typeAnchor } from "../../../../src/tooling/reference/index.js";
import { links } from "../../links.js";
import Entry from "./Entry.svelte";
import Frame from "./Frame.svelte";

const to = links();
</script>

<Frame path={TYPES_PATH} />
<h1>Types</h1>
<p class="lead">What each name in angle brackets stands for, and the ludemes that give it.</p>

{#each TYPES as [type, meaning]}
  {const givers = $derived(giversOf(type))}
  <Entry id={typeAnchor(type)} name="<{type}>">
    <p>{meaning}</p>
    {#if givers.length > 0}
      <ul>
        {#each givers as [name]}<li><a class="lud-head" href={to(ludemePath(name))}>{name}</a></li>{/each}
      </ul>
    {/if}
  </Entry>
{/each}

<style>
ul {
  display: flex;
  flex-wrap: wrap;
  gap: 0.1rem 1.4rem;
  padding: 0;
  font: 0.86rem / 1.7 var(--mono);
  list-style: none;
}
</style>
