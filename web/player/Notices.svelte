<script lang="ts">
import type { Diagnostic } from "../../src/language/index.js";
import { downloadEntry, downloadMatch } from "./keeping/files.js";
import type { Session } from "./session.svelte.js";

const { session }: { session: Session } = $props();
const { trouble, notice, sitting } = $derived(session);

const MOST_FAULTS = 5;
const CONTEXT = 60;

/** The line around the place, with a caret under it. */
function excerpt({ lineText, column }: Diagnostic): string {
  const line = lineText.replaceAll("\t", " ");
  const start = Math.min(column - 1, Math.max(column - 1 - CONTEXT, line.search(/\S|$/)));
  return `${line.slice(start, column + CONTEXT)}\n${" ".repeat(column - 1 - start)}^`;
}
</script>

{#if trouble}
  <div class="notice bad" role="alert">
    <div>
      {#each trouble.diagnostics?.slice(0, MOST_FAULTS) ?? [] as fault}
        <p><b>The rules are at fault at line {fault.line}, column {fault.column}:</b> {fault.message} {fault.suggestion}</p>
        {#if fault.lineText}<pre>{excerpt(fault)}</pre>{/if}
      {:else}
        <p>{trouble.message} {sitting && sitting.length > 0 ? "Your match is kept." : ""}</p>
      {/each}
    </div>
    {#if trouble.kind === "runaway"}<button type="button" onclick={() => session.retry()}>Try again</button>{/if}
    {#if session.refused}<button type="button" onclick={() => session.playAsLudii()}>Play it as Ludii does</button>{/if}
    <button type="button" onclick={() => (session.trouble = undefined)}>Dismiss</button>
  </div>
{/if}
{#if session.isSlow}
  <div class="notice warn" role="alert">
    <div>The game is taking a long time.</div>
    <button type="button" onclick={() => session.engine.stop()}>Stop it</button>
  </div>
{/if}
{#if notice}
  {const { entry } = $derived(notice)}
  <div class="notice warn" role="alert">
    <div>{notice.message}</div>
    {#if entry}<button type="button" onclick={() => downloadEntry(entry)}>Download it</button>{/if}
    <button type="button" onclick={() => (session.notice = undefined)}>Dismiss</button>
  </div>
{/if}
{#if session.isUnsaved && sitting}
  <div class="notice warn" role="alert">
    <div>The browser's storage is full or blocked, so this match would not outlast a reload.</div>
    <button type="button" onclick={() => downloadMatch(sitting.table.match)}>Download it</button>
  </div>
{/if}
{#if sitting?.about.isEarlier}
  <div class="notice info">
    <div>This match goes by earlier rules of {sitting.about.name}, which have since been changed.</div>
  </div>
{/if}
{#if sitting?.about.asLudii}
  {const { slip } = $derived(sitting.about)}
  <div class="notice info">
    <div>
      This match is played as Ludii 1.3.13 does, with its bugs.
      {#if slip}The rules have a slip at line {slip.line}, which Ludii lets pass: {slip.message}{/if}
    </div>
  </div>
{/if}
{#if session.isAway && sitting}
  <div class="notice info">
    <div>This match of {sitting.about.name} came from a link or a file. Your own is untouched.</div>
    <button type="button" onclick={() => session.goHome()}>Back to your own</button>
  </div>
{/if}

<style>
.notice {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.4rem 0.5rem;
  margin-bottom: 0.6rem;
  padding-block: 0.5rem;
}

.notice > div {
  flex: 1 1 16rem;
  min-width: 0;
  overflow-wrap: anywhere;
}

p {
  margin: 0;
}

pre {
  margin: 0.4rem 0;
  padding: 0;
  overflow: hidden;
  border: 0;
  background: none;
  font: 0.8rem / 1.3 var(--mono);
}

button {
  min-height: 2rem;
  padding-block: 0.1rem;
}
</style>
