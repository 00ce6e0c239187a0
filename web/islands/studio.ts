import { mount } from "svelte";
import Studio from "../studio/Studio.svelte";

const target = document.querySelector("[data-studio]");
if (target) {
  target.replaceChildren();
  mount(Studio, { target });
}
