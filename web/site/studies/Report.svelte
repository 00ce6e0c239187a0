<script lang="ts">
import type { HtmlReport } from "../../../src/analysis/report/index.js";
import type { Folder } from "../folders.js";
import Title from "../parts/Title.svelte";

const { study, report }: { study: Folder; report: HtmlReport } = $props();
</script>

<!-- The report's style is a constant, and all text in its body has been escaped. -->
<svelte:head>{@html `<${"style"}>${report.style}</${"style"}>`}</svelte:head>

<Title title="The full report" trail={[["studies/", "Studies"], [study.path, study.title]]} />
{@html report.body}
