<!-- The records of the marker or the region that was clicked. -->
<script lang="ts">
import { links } from "../links.js";
import { evidencePath } from "../paths.js";
import { counted } from "../words.js";
import type { Colouring } from "./colours.js";
import type { Find } from "./records.js";

interface Props {
  title: string;
  finds: readonly Find[];
  colouring: Colouring;
  onzoom: () => void;
  onclose: () => void;
}

const { title, finds, colouring, onzoom, onclose }: Props = $props();
const to = links();
</script>

<section aria-label="Chosen on the map">
  <header>
    <div><h2>{title}</h2><span class="muted">{counted(finds.length, "record")}</span></div>
    <button class="quiet" onclick={onzoom}>Zoom</button>
    <button class="quiet" aria-label="Close" onclick={onclose}>×</button>
  </header>
  <ul>
    {#each finds as find}
      <li style:border-color={colouring.bandOf(find).colour}>
        <a href={to(evidencePath(find.gameId, find.id))}>{find.game}</a>
        <div class="muted">{[find.type, find.place ?? find.point, find.date ?? "undated"].filter(Boolean).join(" · ")}</div>
      </li>
    {/each}
  </ul>
</section>

<style>
section { display: flex; flex-direction: column; max-height: 18rem; margin-top: 0.5rem; border: 1px solid var(--line); border-radius: var(--radius); background: var(--surface); font-size: 0.82rem; }
header { display: flex; align-items: start; padding: 0.6rem 0.3rem 0.5rem 0.9rem; }
header div { flex: 1; min-width: 0; }
h2 { margin: 0.2rem 0 0; font-size: 1.15rem; }
button { min-height: 2rem; padding-inline: 0.6rem; color: var(--accent); }
ul { margin: 0; padding: 0 0.9rem 0.3rem; overflow-y: auto; list-style: none; }
li { margin-bottom: 0.6rem; padding-left: 0.6rem; border-left: 3px solid; }
a { font-size: 0.95rem; }
@media (min-width: 56rem) {
  section { position: absolute; bottom: 0.6rem; left: 0.6rem; width: 18rem; max-height: calc(100% - 1.2rem); box-shadow: var(--shadow); }
}
</style>
