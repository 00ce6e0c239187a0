<script lang="ts">
import { decode } from "../../../src/language/index.js";
import { backUp, restore } from "../keeping/backup.js";
import { download } from "../keeping/files.js";
import OpenButton from "./OpenButton.svelte";

const { onrestored }: { onrestored: () => void } = $props();

const MOST_BYTES = 100_000_000;

let outcome = $state("");

async function tell(work: () => Promise<string>) {
  outcome = await work().catch(({ message }: Error) => message);
}

const exportAll = () =>
  tell(async () => {
    download("astragal-backup.json", backUp(localStorage));
    return "";
  });

const importAll = ([file]: File[]) =>
  tell(async () => {
    if (file.size > MOST_BYTES) return `${file.name} is larger than ${MOST_BYTES / 1e6} MB, which no backup is.`;
    const text = decode(new Uint8Array(await file.arrayBuffer()));
    try {
      return restore(localStorage, text);
    } finally {
      onrestored();
    }
  });
</script>

<p class="eyebrow">All your matches, notes and drafts</p>
<div>
  <button type="button" onclick={exportAll}>Export all</button>
  <OpenButton label="Import…" onfiles={importAll} />
</div>
<p class="muted" aria-live="polite">{outcome}</p>

<style>
div {
  display: flex;
  gap: 0.4rem;
}

.muted {
  margin: 0.35rem 0 0.8rem;
  font-size: 0.82rem;
}
</style>
