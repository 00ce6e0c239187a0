<!-- The board as it was drawn ahead, which the player's island replaces. -->
<script lang="ts">
import { links } from "../links.js";
import { rulesPath } from "../paths.js";
import type { Table } from "./props.js";

const { id, ruleset, subgames, board }: Table = $props();
const to = links();
const player = $derived({ src: to(rulesPath(id)), ruleset: ruleset?.heading, subgames });
</script>

<section id="play" aria-label="Play">
  <div data-player={JSON.stringify(player)}>
    <!-- The renderer has escaped all text in it. -->
    <div class="still">{#if board}{@html board}{:else}<p class="muted">Setting up the board…</p>{/if}</div>
  </div>
  <noscript><p class="notice">Playing needs JavaScript.</p></noscript>
</section>

<style>
.still { display: grid; place-items: center; height: min(70vh, 36rem, 100vw); padding: 1rem; border-radius: var(--radius); background: var(--mount); }
.still :global(svg) { width: 100%; height: 100%; min-height: 0; }
</style>
