<script lang="ts">
import { links } from "../links.js";
import { gamePath, thumbnailPath } from "../paths.js";
import type { Card } from "./cards.js";

const { cards, small = false }: { cards: readonly Card[]; small?: boolean } = $props();
const to = links();
</script>

<ul class={{ small }} data-cards>
  {#each cards as { id, name, origin, note, blank }}
    <li data-id={id}>
      <span class="mount">{#if blank}{blank}{:else}<img src={to(thumbnailPath(id))} alt="" loading="lazy" />{/if}</span>
      <a href={to(gamePath(id))}>{name}</a>
      <span class="origin">{origin}</span>
      <span class="note">{note}</span>
    </li>
  {/each}
</ul>

<style>
ul { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(13.5rem, 44%), 1fr)); gap: 1.5rem clamp(0.25rem, 2vw, 1rem); margin: 0 -0.25rem; padding: 0; list-style: none; }
.small { grid-template-columns: repeat(auto-fill, minmax(min(11rem, 44%), 1fr)); }
li { position: relative; display: flex; flex-direction: column; padding: 0.25rem; content-visibility: auto; contain-intrinsic-size: auto 16rem; }
.mount { position: relative; display: grid; place-items: center; aspect-ratio: 5 / 4; margin-bottom: 0.6rem; border: 1px solid transparent; border-radius: var(--radius); background: var(--mount); color: var(--muted); font: italic 0.9rem var(--serif); transition: border-color 0.15s; }
img { position: absolute; inset: 9%; width: 82%; height: 82%; object-fit: contain; }
a { color: var(--ink); font: 1.16rem/1.25 var(--serif); text-decoration: none; }
a::after { content: ""; position: absolute; inset: 0; }
a:focus-visible { outline: none; }
a:focus-visible::after { border: 2px solid var(--focus); border-radius: var(--radius); }
li:hover a { color: var(--accent); }
li:hover .mount { border-color: var(--line-strong); }
.origin, .note { margin-top: 0.15rem; font-size: 0.83rem; line-height: 1.4; }
.note { color: var(--muted); }
</style>
