<script lang="ts">
import { links } from "../links.js";

const to = links();
</script>

<h1>Open a game</h1>
<p class="lead">
  Play your own rules, or step through a match. Files are read in your browser, and sent nowhere. Our own games are in
  <a href={to("games/")}>the collection</a>.
</p>
<div data-player=""><noscript><p class="notice warn">Playing needs JavaScript.</p></noscript></div>
