/** Narrows the list of ludemes to those whose name, meaning or synonyms have every word typed. */
const input = document.querySelector<HTMLInputElement>("#ludeme-filter");
const count = document.querySelector("#ludeme-count");

function filter(): void {
  const words = input?.value.toLowerCase().match(/[^\s()"]+/g) ?? [];
  let found = 0;
  for (const family of document.querySelectorAll<HTMLElement>("[data-family]")) {
    const before = found;
    for (const row of family.querySelectorAll<HTMLElement>("dl > div")) {
      const text = `${family.id} ${row.textContent} ${row.dataset.synonyms ?? ""}`.toLowerCase();
      row.hidden = !words.every((word) => text.includes(word));
      if (!row.hidden) found++;
    }
    family.hidden = found === before;
    document.querySelector(`[data-family-link="${family.id}"]`)?.toggleAttribute("hidden", found === before);
  }
  if (count) count.textContent = words.length === 0 ? "" : `${found || "Nothing"} found`;
}

input?.addEventListener("input", filter);
// The browser may have put back what was typed before.
addEventListener("pageshow", filter);
