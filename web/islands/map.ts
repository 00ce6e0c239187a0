/** Replaces the world map that was drawn ahead with one that can be filtered and moved. */
import { mount } from "svelte";
import { siteUrl } from "../site/links.js";
import Atlas from "../site/map/Atlas.svelte";
import { RECORDS_PATH } from "../site/map/sheet.js";

async function start(target: HTMLElement): Promise<void> {
  const finds = await (await fetch(siteUrl(RECORDS_PATH))).json();
  target.replaceChildren();
  mount(Atlas, { target, props: { finds, isLive: true } });
}

const textContent = "The filters could not be loaded, so all records are shown.";
for (const target of document.querySelectorAll<HTMLElement>("[data-atlas]"))
  start(target).catch(() =>
    target.prepend(Object.assign(document.createElement("p"), { className: "notice", textContent })),
  );
