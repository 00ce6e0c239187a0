<script lang="ts">
import {
  byName,
  code,
  EXAMPLES_NOTE,
  exampleSetting,
  ludemeAnchor,
  type Named,
  SIGNATURE_NOTE,
  signatureParts,
  TYPES,
  typePath,
} from "../../../../src/tooling/reference/index.js";
import LudCode from "../../../lud/LudCode.svelte";
import Prose from "../../../lud/Prose.svelte";
import { links } from "../../links.js";
import Entry from "./Entry.svelte";
import Frame from "./Frame.svelte";

const { head, ludemes }: { head: string; ludemes: Named[number][1] } = $props();
const to = links();
const named = $derived(byName(ludemes));
</script>

<Frame />
<h1>({head} …)</h1>
{#if named.length > 3}
  <nav aria-label="On this page">
    {#each named as [name]}
      {#if name !== head}<a href="#{ludemeAnchor(name)}">{name.slice(head.length + 1)}</a>{/if}
    {/each}
  </nav>
{/if}

{#each named as [name, meanings]}
  <Entry id={ludemeAnchor(name) || undefined} {name}>
    {#each meanings as ludeme}
      <div class="meaning">
        <pre><code>{#each signatureParts(ludeme) as part, at}{#if at % 2 && TYPES.has(part.slice(1, -1))}<a class="lud-head" href={to(typePath(part.slice(1, -1)))}>{part}</a>{:else}{part}{/if}{/each}</code></pre>
        <p>
          <Prose text={ludeme.doc} />
          {#if ludeme.aliases?.length}<Prose text="Also written {ludeme.aliases.map(code).join(' or ')}." />{/if}
        </p>
        {#each ludeme.examples as example}
          <p class="example">
            <LudCode text={example.lud} /><br />
            <Prose text={[...exampleSetting(example), `gives ${code(example.gives)}`].join(", ")} />
          </p>
        {/each}
      </div>
    {/each}
  </Entry>
{/each}

<aside class="muted" aria-label="How to read this page">
  <p><Prose text={SIGNATURE_NOTE} /></p>
  <p><Prose text={EXAMPLES_NOTE} /> <code>legal</code> is the legal moves.</p>
</aside>

<style>
h1 {
  margin-bottom: 1.5rem;
  font: 400 clamp(1.5rem, 4vw, 2.2rem) / 1.2 var(--mono);
}

nav {
  display: flex;
  flex-wrap: wrap;
  gap: 0.35rem 1.1rem;
  margin-bottom: 2rem;
  font: 0.86rem / 1.7 var(--mono);
}

nav a:not(:hover) {
  text-decoration: none;
}

.meaning + .meaning {
  margin-top: 2rem;
}

.example {
  padding-left: 0.85rem;
  border-left: 2px solid var(--line);
  color: var(--muted);
  font-size: 0.94rem;
}

.example > :global(code:first-child) {
  color: var(--ink);
}

aside {
  max-width: var(--measure);
  margin-top: 3rem;
  font-size: 0.88rem;
}
</style>
