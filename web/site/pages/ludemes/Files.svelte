<script lang="ts">
import { FILE_FORMS, FILES_PATH, ludemePath } from "../../../../src/tooling/reference/index.js";
import Prose from "../../../lud/Prose.svelte";
import { links } from "../../links.js";
import Entry from "./Entry.svelte";
import Frame from "./Frame.svelte";

const to = links();
</script>

<Frame path={FILES_PATH} />
<h1>Parts of a file</h1>
<p class="lead">
  A <code>.lud</code> file holds one <a href={to(ludemePath("game"))}>game</a> or
  <a href={to(ludemePath("match"))}>match</a>, and around it any of these forms. A comment runs from <code>//</code> to the end
  of its line, and <code>1..4</code> stands for <code>1 2 3 4</code>.
</p>

{#each FILE_FORMS as { name, signature, doc }}
  <Entry id={name} {name}>
    <pre><code>{signature}</code></pre>
    <p><Prose text={doc} /></p>
  </Entry>
{/each}
