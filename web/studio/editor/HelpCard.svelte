<script lang="ts">
import type { Help } from "../../../src/tooling/index.js";
import Prose from "../../lud/Prose.svelte";
import { siteUrl } from "../../site/links.js";

const { helps }: { helps: readonly Help[] } = $props();
</script>

{#each helps as { signature, doc, path }}
  <div class="help">
    <code class="signature">{signature}</code>
    <p>
      <Prose text={doc} />
      {#if path}<a href={siteUrl(path).href} target="_blank">Reference</a>{/if}
    </p>
  </div>
{/each}

<style>
.help {
  padding: 0.55rem 0.8rem;
  font: 0.86rem / 1.45 var(--sans);
  white-space: normal;
}

.help + .help {
  border-top: 1px solid var(--line);
}

.signature {
  color: var(--info);
  font-size: 0.78rem;
}

p {
  margin: 0.2rem 0 0;
}
</style>
