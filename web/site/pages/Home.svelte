<script lang="ts">
import Cards from "../games/Cards.svelte";
import type { Card } from "../games/cards.js";
import { contents, links } from "../links.js";
import { gamePath, thumbnailPath } from "../paths.js";
import { number } from "../words.js";

type Props = Record<"opening" | "cards", readonly Card[]> &
  Record<"games" | "playable" | "records" | "works" | "concepts", number>;

const { opening, cards, games, playable, records, works, concepts }: Props = $props();
const to = links();
const has = contents();

const counts = $derived([
  { count: playable, what: "games to play", path: "games/" },
  { count: records, what: "records of evidence", path: "map/" },
  { count: works, what: "works cited", path: "references/" },
  { count: concepts, what: "concepts", path: "concepts/" },
]);

const WAYS = [
  {
    title: "Follow the evidence",
    text: "Many games come down to us in rival versions. Each ruleset names its source, and says where that source is silent and how we read it.",
    link: "Open the world map",
    path: "map/",
  },
  {
    title: "Change the rules",
    text: "Every game is a short text. Edit it beside a live board, then measure what your change does to its balance and its length.",
    link: "Go to the Studio",
    path: "studio/",
  },
  {
    title: "Put a question to a game",
    text: "Which reconstruction makes a fair contest? Does the first player always win? Computer players can try it thousands of times.",
    link: "Read the studies",
    path: "studies/",
  },
];
</script>

<div class="opening">
  <div>
    <h1>The world's board games, <em>to play and to study</em></h1>
    <p class="lead">
      From the tombs of Ur to a traveller's notebook in Lapland: play each game by the rules that were recorded, see who
      recorded them, and try rules of your own.
    </p>
    <p class="actions">
      <a class="button primary" href={to("games/")}>Browse the games</a>
      {#if has("tutorials/")}<a class="button" href={to("tutorials/")}>Start with a tutorial</a>{/if}
    </p>
  </div>
  <ul class="case">
    {#each opening.filter(({ blank }) => !blank) as { id, name, origin }}
      <li>
        <a href={to(gamePath(id))}>
          <span class="picture"><img src={to(thumbnailPath(id))} alt="" /></span>
          <span class="label"><strong>{name}</strong> {origin}</span>
        </a>
      </li>
    {/each}
  </ul>
</div>

<ul class="counts">
  {#each counts.filter(({ path }) => has(path)) as { count, what, path }}<li><a href={to(path)}><strong>{number(count)}</strong> {what}</a></li>{/each}
</ul>

<div class="heading">
  <h2>From the collection</h2>
  <a href={to("games/")}>All {number(games)} games</a>
</div>
<Cards {cards} />

<div class="ways">
  {#each WAYS.filter(({ path }) => has(path)) as { title, text, link, path }}
    <section>
      <h2>{title}</h2>
      <p class="muted">{text}</p>
      <a href={to(path)}>{link}</a>
    </section>
  {/each}
</div>

<style>
ul { margin: 0; padding: 0; list-style: none; }
ul a { display: block; color: var(--muted); text-decoration: none; }
strong { color: var(--ink); font-family: var(--serif); font-weight: 400; }
ul a:hover strong { color: var(--accent); }
.opening { display: grid; grid-template-columns: minmax(0, 5fr) minmax(0, 6fr); align-items: center; gap: 2rem 3.5rem; padding-block: 0.5rem 3.5rem; }
h1 { font-size: clamp(2.2rem, 4.4vw, 3.4rem); line-height: 1.1; }
em { display: block; color: var(--accent); }
.actions { display: flex; flex-wrap: wrap; gap: 0.6rem; }
.actions a { padding: 0.7rem clamp(0.7rem, 2.5vw, 1.2rem); }
.case { display: grid; grid-template: 1fr 1fr / minmax(0, 4fr) minmax(0, 3fr); gap: 0.75rem; aspect-ratio: 4 / 3; }
.case li:first-child { grid-row: span 2; }
.case a { display: flex; flex-direction: column; gap: 0.6rem; height: 100%; padding: clamp(0.6rem, 1.6vw, 1.1rem); border-radius: var(--radius); background: var(--mount); }
.picture { position: relative; flex: 1; min-height: 3rem; }
img { position: absolute; width: 100%; height: 100%; object-fit: contain; }
.label { font-size: 0.76rem; line-height: 1.35; }
.label strong { display: block; font-size: 1rem; }
.counts { display: grid; grid-template-columns: repeat(4, 1fr); gap: 1rem; padding: 1.5rem 0; border-block: 1px solid var(--line); font-size: 0.9rem; }
.counts strong { display: block; font-size: 2.1rem; line-height: 1.15; }
.heading { display: flex; flex-wrap: wrap; align-items: baseline; justify-content: space-between; gap: 0 1rem; margin: 3.5rem 0 1.25rem; }
h2 { margin: 0; }
.heading + :global(ul) { grid-template-columns: repeat(4, minmax(0, 1fr)); }
.ways { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(16rem, 100%), 1fr)); gap: 2.5rem; margin-top: 4rem; }
.ways a { margin-top: auto; }
.ways section { display: flex; flex-direction: column; align-items: start; padding-top: 1.25rem; border-top: 1px solid var(--line-strong); }
.ways h2 { margin-bottom: 0.6rem; font-size: 1.4rem; }
@media (max-width: 52rem) {
  .opening { grid-template-columns: minmax(0, 1fr); gap: 1rem; padding-bottom: 2rem; }
  .counts, .heading + :global(ul) { grid-template-columns: repeat(2, minmax(0, 1fr)); }
}
</style>
