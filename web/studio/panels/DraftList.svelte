<!-- @component The drafts in this browser, as a dialog. -->
<script lang="ts">
import { download } from "../../player/keeping/files.js";
import { Shelf } from "../../player/keeping/shelf.js";
import { type Desk, matchKey } from "../desk.svelte.js";
import { type Entry, nameOf } from "../keeping/drafts.js";
import { gistOf } from "../keeping/gist.js";

const { desk }: { desk: Desk } = $props();

let dialog: HTMLDialogElement;
let entries = $state.raw<readonly Entry[]>([]);

export function show(): void {
  entries = desk.list();
  dialog.showModal();
}

const titleOf = ({ draft, isNewer }: Entry) =>
  draft ? (draft.title ?? nameOf(draft)) : isNewer ? "A draft from a newer Astragal" : "A damaged draft";

const whenOf = ({ id, time }: Entry) =>
  desk.unstored.has(id)
    ? "Not stored"
    : time
      ? new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "medium" })
      : "";

function holdingsOf({ id }: Entry): string {
  const matches = new Shelf(matchKey(id)).list().flatMap(({ table }) => table?.match ?? []);
  const played = matches.filter(({ moves }) => moves.length > 0).length;
  const notes = matches.flatMap((match) => match.notes ?? []).length;
  return [
    played && `${played} ${played === 1 ? "match" : "matches"}`,
    notes && `${notes} ${notes === 1 ? "note" : "notes"}`,
  ]
    .filter(Boolean)
    .join(", ");
}

function rename(entry: Entry): void {
  const title = prompt("A name for this draft", titleOf(entry));
  if (title === null) return;
  desk.rename(entry, title);
  entries = desk.list();
}

function open({ id }: Entry): void {
  desk.openStored(id);
  dialog.close();
}

function remove(entry: Entry): void {
  if (!confirm(`Delete “${titleOf(entry)}”, with its matches and notes?`)) return;
  desk.remove(entry);
  entries = desk.list();
}
</script>

<dialog bind:this={dialog} aria-labelledby="drafts-title">
  <header>
    <h2 id="drafts-title">Drafts</h2>
    <button type="button" class="quiet" onclick={() => dialog.close()}>Close</button>
  </header>
  <ul>
    {#each entries as entry (entry.id)}
      <li>
        <span class="title">
          {titleOf(entry)}
          {#if entry.id === desk.id}<span class="badge">in the editor</span>{/if}
          <small class="muted">{[whenOf(entry), holdingsOf(entry)].filter(Boolean).join(" · ")}</small>
          {#each entry.draft ? gistOf(entry.draft, entries.flatMap(({ draft }) => draft ?? [])) : [] as line}
            <small class="gist" title={line}>{line}</small>
          {/each}
        </span>
        {#if entry.draft}
          <button type="button" aria-label="Open {titleOf(entry)}" onclick={() => open(entry)}>Open</button>
          <button type="button" class="quiet" aria-label="Rename {titleOf(entry)}" onclick={() => rename(entry)}>Rename</button>
        {:else}
          <button type="button" onclick={() => download("draft.json", entry.json)}>Download</button>
        {/if}
        <button type="button" class="quiet" aria-label="Delete {titleOf(entry)}" onclick={() => remove(entry)}>Delete</button>
      </li>
    {/each}
  </ul>
  <p class="muted">
    {entries.length === 0 ? "There are none yet. Your first change makes one." : ""}
    Drafts are kept in this browser alone. Download those that matter to you.
  </p>
</dialog>

<style>
dialog {
  width: 44rem;
  padding: 1.25rem 1.5rem 0.5rem;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--surface);
  box-shadow: var(--shadow);
  color: inherit;
  font-size: 0.92rem;
}

dialog::backdrop {
  background: rgb(20 15 10 / 40%);
}

header,
li {
  display: flex;
  align-items: center;
  gap: 0.4rem;
}

h2,
.title {
  flex: 1;
  min-width: 0;
  margin: 0;
}

ul {
  margin-top: 0.75rem;
  padding: 0;
}

li {
  padding-block: 0.55rem;
  border-top: 1px solid var(--line);
}

small {
  display: block;
}

.gist {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

@media (width < 36rem) {
  li {
    flex-wrap: wrap;
  }

  li .title {
    flex-basis: 100%;
  }
}
</style>
