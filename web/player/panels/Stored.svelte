<script lang="ts">
import { downloadEntry } from "../keeping/files.js";
import type { Entry } from "../keeping/shelf.js";
import type { Session } from "../session.svelte.js";

const { session }: { session: Session } = $props();

let entries = $derived.by(() => {
  const open = session.entry?.id;
  return session.stored().filter(({ id }) => id !== open);
});
const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const counted = (count: number, what: string) => `${count} ${what}${count === 1 ? "" : "s"}`;

function describe({ table, isNewer }: Entry): string {
  if (!table) return isNewer ? "From a newer Astragal" : "Damaged";
  const { game, moves, notes } = table.match;
  return [game, counted(moves.length, "move"), ...(notes ? [counted(notes.length, "note")] : [])].join(", ");
}

function remove(entry: Entry) {
  if (!confirm("Delete this match from the browser?")) return;
  session.remove(entry);
  entries = entries.filter((other) => other !== entry);
}
</script>

{#if entries.length > 0}
  <p class="eyebrow">Earlier matches</p>
  <ul aria-label="Earlier matches">
    {#each entries as entry (entry.id)}
      <li>
        <span>{describe(entry)}</span>
        {#if entry.time > 0}<span class="muted">{dates.format(entry.time)}</span>{/if}
        <div>
          {#if entry.table}<button type="button" class="quiet" onclick={() => session.openStored(entry)}>Open</button>{/if}
          <button type="button" class="quiet" onclick={() => downloadEntry(entry)}>Download</button>
          <button type="button" class="quiet" onclick={() => remove(entry)}>Delete</button>
        </div>
      </li>
    {/each}
  </ul>
{/if}

<style>
ul {
  max-height: 14rem;
  margin: 0;
  padding: 0;
  overflow-y: auto;
  font-size: 0.85rem;
  list-style: none;
}

li {
  display: grid;
  padding: 0.4rem 0 0.2rem;
  border-top: 1px solid var(--line);
  overflow-wrap: anywhere;
}

button {
  min-height: 1.8rem;
  padding: 0 0.5rem;
  color: var(--accent);
}
</style>
