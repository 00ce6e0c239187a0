/** Shows a tournament's match in the player when its link is followed, and keeps it in the address as `#replay=12`. */
import { mount, unmount } from "svelte";
import Player from "../player/Player.svelte";
import type { Replay } from "../site/tournaments/stored.js";

const links = [...document.querySelectorAll<HTMLAnchorElement>("a[data-replay]")];
const section = document.querySelector<HTMLElement>("[data-replays]");
const linkAsked = () => links.find(({ dataset }) => location.hash === `#replay=${dataset.match}`);
const load = async (address: string) => (await fetch(address)).json();
let player: object | undefined;

async function show(section: HTMLElement): Promise<void> {
  const link = linkAsked();
  if (!link) return;
  const [heading, target] = section.children as Iterable<HTMLElement>;
  const { title, names, game }: Replay = JSON.parse(link.dataset.replay ?? "");
  const loaded = await Promise.all([load(game), load(link.href)]).catch(() => undefined);
  if (link !== linkAsked()) return;
  if (player) unmount(player);
  target.textContent = loaded ? "" : "This match could not be loaded.";
  player = loaded && mount(Player, { target, props: { ...loaded[0], match: loaded[1], names } });
  heading.textContent = title;
  section.hidden = false;
  section.scrollIntoView();
  heading.focus({ preventScroll: true });
}

if (section) {
  for (const link of links)
    link.addEventListener("click", (event) => {
      event.preventDefault();
      if (link === linkAsked()) section.scrollIntoView();
      else location.hash = `replay=${link.dataset.match}`;
    });
  addEventListener("hashchange", () => show(section));
  show(section);
}
