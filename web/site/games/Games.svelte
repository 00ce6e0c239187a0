<script lang="ts">
import { counted } from "../words.js";
import Cards from "./Cards.svelte";
import type { Card } from "./cards.js";
import Pending from "./Pending.svelte";

interface Props {
  cards: readonly Card[];
  menus: readonly { name: string; label: string; none: string; items: readonly (readonly [string, string])[] }[];
  someLackRules: boolean;
  pending: boolean;
}

const { cards, menus, someLackRules, pending }: Props = $props();
</script>

<h1>Games</h1>
<p class="lead">Play each game on its page, and read who recorded its rules.</p>
{#if pending}<Pending />{/if}

<form role="search" data-search>
  <label class="words">
    <span class="eyebrow">Search</span>
    <input type="search" name="q" placeholder="A name, a place, a word" autocomplete="off" spellcheck="false" />
  </label>
  {#each menus as { name, label, none, items }}
    <div>
      <label class="eyebrow" for="menu-{name}">{label}</label>
      <select {name} id="menu-{name}">
        <option value="">{none}</option>
        {#each items as [value, text]}<option {value}>{text}</option>{/each}
      </select>
    </div>
  {/each}
  <div class="result">
    <span role="status">{counted(cards.length, "game")}</span>
    <button type="reset" class="quiet">Clear</button>
    {#if someLackRules}<label class="playable"><input type="checkbox" name="playable" /> Only games that can be played</label>{/if}
  </div>
</form>
<noscript><p class="notice">Searching needs JavaScript. All games are listed below.</p></noscript>

<Cards {cards} />

<style>
form { display: grid; grid-template-columns: 2.2fr repeat(5, minmax(0, 1fr)); gap: 0.75rem; margin-bottom: 0.9rem; font-size: 0.93rem; }
.eyebrow { display: block; margin-bottom: 0.25rem; font-size: 0.68rem; }
select, input[type="search"] { width: 100%; height: 2.5rem; }
input[type="search"] { font-size: 1rem; }
.result { display: flex; flex-wrap: wrap; grid-column: 1 / -1; align-items: center; gap: 0 0.5rem; color: var(--muted); }
.playable { margin-left: auto; }
button { color: var(--accent); }
form:not(:global([data-filtered])) button { visibility: hidden; }
@media (max-width: 60rem) {
  form { grid-template-columns: repeat(3, minmax(0, 1fr)); gap: 0.6rem; }
  .words { grid-column: 1 / -1; }
}
</style>
