<script lang="ts">
import { STANDARD_DEFINES } from "../../../../src/language/index.js";
import { DEFINES_NOTE, DEFINES_PATH } from "../../../../src/tooling/reference/index.js";
import LudCode from "../../../lud/LudCode.svelte";
import LudText from "../../../lud/LudText.svelte";
import Prose from "../../../lud/Prose.svelte";
import Entry from "./Entry.svelte";
import Frame from "./Frame.svelte";
</script>

<Frame path={DEFINES_PATH} />
<h1>Standard defines</h1>
<p class="lead"><Prose text={DEFINES_NOTE} /></p>

{#each STANDARD_DEFINES as { name, doc, parameters, example, body }}
  <Entry id={name} {name}>
    <p><Prose text={doc} /></p>
    <dl>
      {#each parameters as meaning, at}
        <dt><code class="lud-marker">#{at + 1}</code></dt>
        <dd>{meaning}</dd>
      {/each}
      <dt>Example</dt>
      <dd><LudCode text={example.lud} /></dd>
    </dl>
    <details>
      <summary>What it stands for</summary>
      <LudText text={body.replace(/\s+/g, " ")} />
    </details>
  </Entry>
{/each}

<style>
dl {
  display: grid;
  grid-template-columns: 4.5rem minmax(0, 1fr);
  gap: 0.15rem 0.5rem;
  margin-bottom: 0.5rem;
  font-size: 0.94rem;
}

dd {
  margin: 0;
}

dt,
summary {
  color: var(--muted);
}

summary {
  margin-bottom: 0.75rem;
  font-size: 0.94rem;
}
</style>
