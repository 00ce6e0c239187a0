<script lang="ts">
import { capital, STANDARD_DEFINES } from "../../../../src/language/index.js";
import { SYNONYMS } from "../../../../src/ludemes/index.js";
import { definePath, FAMILIES, firstSentence, ludemePath } from "../../../../src/tooling/reference/index.js";
import Prose from "../../../lud/Prose.svelte";
import { links } from "../../links.js";
import Frame from "./Frame.svelte";

const to = links();
const groups = [
  ...FAMILIES.map(({ family, named }) => ({
    id: family,
    title: capital(family),
    rows: named.map(([name, [{ doc }]]) => ({ name, doc, path: ludemePath(name), colour: "lud-head" })),
  })),
  {
    id: "defines",
    title: "Standard defines",
    rows: STANDARD_DEFINES.map(({ name, doc }) => ({ name, doc, path: definePath(name), colour: "lud-define" })),
  },
];
</script>

<Frame path="ludemes/" />
<h1>Ludemes</h1>
<p class="lead">
  A ludeme is one idea of play: a square board, a step to a free site, three in a row. The rules of every game here are
  made of these.
</p>

<div class="reference">
  <div class="side">
    <search>
      <label class="visually-hidden" for="ludeme-filter">Filter by name or meaning</label>
      <input id="ludeme-filter" type="search" placeholder="Filter: capture, dice, line…" autocomplete="off" spellcheck="false" />
      <p id="ludeme-count" class="muted" role="status"></p>
    </search>
    <nav aria-label="Families">
      {#each groups as { id, title }}<a href="#{id}" data-family-link={id}>{title}</a>{/each}
    </nav>
  </div>
  <div>
    {#each groups as { id, title, rows }}
      <section {id} data-family>
        <h2>{title}</h2>
        <dl>
          {#each rows as { name, doc, path, colour }}
            <div data-synonyms={SYNONYMS[name]}>
              <dt><a class={colour} href={to(path)}>{name}</a></dt>
              <dd><Prose text={firstSentence(doc)} /></dd>
            </div>
          {/each}
        </dl>
      </section>
    {/each}
  </div>
</div>

<style>
.reference {
  display: grid;
  grid-template-columns: 14rem minmax(0, 1fr);
  align-items: start;
  gap: 1rem 3rem;
}

.side {
  position: sticky;
  top: 1rem;
}

input {
  width: 100%;
}

search p {
  margin: 0.4rem 0 0.6rem;
  font-size: 0.88rem;
}

nav {
  display: flex;
  flex-flow: column wrap;
  gap: 0.15rem 1rem;
  font-size: 0.92rem;
}

nav a:not(:hover) {
  color: var(--muted);
  text-decoration: none;
}

h2 {
  margin-top: 0;
}

dl {
  margin-bottom: 2.5rem;
}

dl div {
  display: grid;
  grid-template-columns: 15rem minmax(0, 1fr);
  align-items: baseline;
  gap: 0 1.5rem;
  padding-block: 0.4rem;
  border-top: 1px solid var(--line);
}

dt {
  font: 0.86rem / 1.7 var(--mono);
  overflow-wrap: anywhere;
}

dd {
  margin: 0;
  font-size: 0.94rem;
}

@media (width < 56rem) {
  .reference,
  dl div {
    grid-template-columns: minmax(0, 1fr);
  }

  .side {
    position: static;
  }

  nav {
    flex-direction: row;
  }
}
</style>
