<!-- @component `.lud` text within a line, coloured and linked to the reference. Rendered ahead only. -->
<script lang="ts">
import "./colours.css";
import { highlight } from "../../src/tooling/index.js";
import { links } from "../site/links.js";

const { text }: { text: string } = $props();
const to = links();
const { marks, rest } = $derived(highlight(text));
</script>

<!-- A mark with no path is an anchor with no target: a branch here would put two comments around every token. -->
<code>{#each marks as { before, text, colour, path }}{before}<a class="lud-{colour}" href={path && to(path)}>{text}</a>{/each}{rest}</code>
