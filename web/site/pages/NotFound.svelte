<script lang="ts">
import { links } from "../links.js";

const to = links();
</script>

<p class="eyebrow">Error 404</p>
<h1>There is no such page</h1>
<p class="lead">The address may be mistyped, or the game may belong to another collection than this one.</p>
<form action={to("games/")} role="search">
  <input type="search" name="q" aria-label="A game's name" placeholder="A game's name" />
  <button class="primary">Search the games</button>
</form>

<style>
form { display: flex; flex-wrap: wrap; gap: 0.5rem; }
</style>
