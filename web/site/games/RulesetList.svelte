<script lang="ts">
import { links } from "../links.js";
import type { Ruleset } from "./rulesets.js";

const { rulesets }: { rulesets: readonly (Ruleset & { path: string; summary?: string })[] } = $props();
const to = links();
</script>

<ul>
  {#each rulesets as { name, type, playable, path, summary }}
    <li class="card">
      <a href={to(path)}>{name}</a>
      <p>
        {#if type}<span class="badge">{type}</span>{/if}
        <span class={["badge", { good: playable }]}>{playable ? "Playable" : "Not playable here"}</span>
      </p>
      {#if summary}<p class="muted">{summary}</p>{/if}
    </li>
  {/each}
</ul>

<style>
ul { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(17rem, 100%), 1fr)); gap: 0.9rem; padding: 0; list-style: none; }
li { position: relative; padding: 1rem 1.15rem; }
li:hover { border-color: var(--line-strong); }
a { font: 1.16rem/1.25 var(--serif); text-decoration: none; }
a::after { content: ""; position: absolute; inset: 0; }
p { margin: 0.45rem 0 0; font-size: 0.88rem; line-height: 1.5; }
</style>
