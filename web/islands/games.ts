/** Filters the cards of the list of games as its form changes, and keeps the choice in the address. */
import { type Indexed, matching } from "../site/games/search.js";
import { siteUrl } from "../site/links.js";
import { SEARCH_INDEX } from "../site/paths.js";
import { counted, number } from "../site/words.js";

async function enhance(form: HTMLFormElement, list: HTMLElement, status: HTMLElement): Promise<void> {
  const fields = [...form.querySelectorAll<HTMLInputElement | HTMLSelectElement>("[name]")];
  const cards = new Map(Array.from(list.querySelectorAll("li"), (card) => [card.dataset.id, card]));
  const asked = new URLSearchParams(location.search);
  for (const field of fields) {
    const value = asked.get(field.name);
    if (value === null) continue;
    if (field instanceof HTMLInputElement && field.type === "checkbox") field.checked = true;
    else field.value = value;
    // A link may ask for more than a menu offers, as the command line can.
    if (field instanceof HTMLSelectElement && field.value !== value) field.add(new Option(value, value, false, true));
  }
  form.addEventListener("submit", (event) => event.preventDefault());
  const games: Indexed[] = await (await fetch(siteUrl(SEARCH_INDEX))).json();

  function update(): void {
    const given = [...new FormData(form)].map(([name, value]) => [name, String(value)]).filter(([, value]) => value);
    const query = new URLSearchParams(given);
    const shown = matching(games, query).flatMap(({ id }) => cards.get(id) ?? []);
    if (shown.length !== list.children.length || shown.some((card, i) => card !== list.children[i]))
      list.replaceChildren(...shown);
    const share = shown.length < games.length ? `${number(shown.length)} of ` : "";
    status.textContent =
      shown.length > 0 ? `${share}${counted(games.length, "game")}` : "No game fits. Try fewer words or filters.";
    form.toggleAttribute("data-filtered", given.length > 0);
    history.replaceState(null, "", given.length > 0 ? `?${query}` : location.pathname);
  }
  form.addEventListener("input", update);
  // The fields are cleared only after this event.
  form.addEventListener("reset", () => setTimeout(update));
  update();
}

const form = document.querySelector<HTMLFormElement>("form[data-search]");
const list = document.querySelector<HTMLElement>("[data-cards]");
const status = form?.querySelector<HTMLElement>("[role=status]");
if (form && list && status)
  enhance(form, list, status).catch(() => {
    status.textContent = "The search could not be loaded, so all games are shown.";
  });
