<!-- @component Why a move is legal or not in the position on the board, or what an expression comes to there. -->
<script lang="ts">
import type { Evaluated, Explanation } from "../../../src/driver/index.js";
import type { Place } from "../../../src/language/index.js";
import type { Bench } from "../bench.svelte.js";
import { causeOf, type Workers } from "../workers.js";
import Steps from "./Steps.svelte";

interface Props {
  played: Bench["played"];
  ply: number;
  question: string;
  workers: Workers;
  onlight: (sites: readonly string[]) => void;
  onplace: (place: Place) => void;
}

let { played, ply, question = $bindable(), workers, onlight, onplace }: Props = $props();

let typed = $derived(question);
let answer = $state.raw<Explanation | Evaluated | { trouble: string }>();

$effect(() => {
  answer = undefined;
  if (!played || question === "") return;
  let isCurrent = true;
  workers
    .call("ask", [played.variant, played.match, ply, question])
    .catch((error) => ({ trouble: causeOf(error) }))
    .then((found) => {
      if (!isCurrent) return;
      answer = found;
      onlight("sites" in found ? found.sites : []);
    });
  return () => {
    isCurrent = false;
    onlight([]);
  };
});

function onsubmit(event: SubmitEvent): void {
  event.preventDefault();
  question = typed.trim();
}
</script>

<form {onsubmit}>
  <input bind:value={typed} aria-label="A move or an expression" placeholder="A1-B2, or (sites Empty)" autocapitalize="off" autocomplete="off" spellcheck="false" />
  <button type="submit">Ask</button>
</form>

<div role="status">
  {#if !played || question === ""}
    <p class="muted">
      Try a move that the board refuses, and see here which test is to blame. Or type an expression, to learn what it comes to
      in the position on the board. A region lights up.
    </p>
  {:else if !answer}
    <p class="muted">Asking the rules…</p>
  {:else if "trouble" in answer}
    <p>{answer.trouble}</p>
  {:else if "summary" in answer}
    <p><strong>{answer.summary}</strong></p>
  {:else}
    <p><code>{answer.text}</code></p>
    {#if answer.kind === "sites"}<p class="muted">{answer.sites.length} {answer.sites.length === 1 ? "site" : "sites"}</p>{/if}
  {/if}
</div>
{#each answer && "reasons" in answer ? answer.reasons : [] as { text, steps }}
  <p>{text}</p>
  <ol><Steps {steps} isOpen {onplace} /></ol>
{/each}

<style>
form {
  display: flex;
  gap: 0.4rem;
  margin: 0 4px 0.4rem;
}

form > * {
  min-height: 1.9rem;
  padding-block: 0;
}

input {
  flex: 1;
  min-width: 0;
  font-family: var(--mono);
}

p {
  margin: 0;
  overflow-wrap: anywhere;
}

strong {
  font-weight: 600;
}

ol {
  margin: 0 0 0.4rem;
  padding: 0;
  list-style: none;
}
</style>
