<script lang="ts">
import Markdown from "../../lud/Markdown.svelte";
import type { Folder } from "../folders.js";
import { links } from "../links.js";
import Title from "../parts/Title.svelte";

interface Props {
  study: Folder;
  experiment: string;
  pathOf: (target: string) => string | undefined;
}

const { study, experiment, pathOf }: Props = $props();
const to = links();
</script>

<Title title={study.title} trail={[["studies/", "Studies"]]}>
  <a class="button" href={to(`${study.path}report/`)}>The full report</a>
</Title>
<Markdown text={study.text} {pathOf} />

<h2 id="experiment-file">The experiment file</h2>
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<pre tabindex="0"><code>{experiment}</code></pre>
<p class="files">
  <a class="button primary" href={to(`${study.path}report/`)}>Read the full report</a>
  {#each ["experiment.yaml", "result.json"] as name}<a class="button" href={to(study.path + name)} download>Download {name}</a>{/each}
</p>

<style>
pre { max-width: 54rem; font-size: 0.84rem; }
.files { display: flex; flex-wrap: wrap; gap: 0.5rem; font-size: 0.92rem; }
</style>
