/** Drives a player in a browser. Waiting is done inside the page, which costs far less than polling it. */

/** Waits until the player wants a person, with at least so many moves made, or shows its chooser. Gives the phase. */
export const settled = (page, moves = 0) =>
  page.evaluate(
    (least) =>
      new Promise((resolve) => {
        const look = () => {
          const root = document.querySelector("astragal-game")?.shadowRoot ?? document;
          const { phase, moves } = root.querySelector("[data-phase]")?.dataset ?? {};
          if (root.querySelector("dialog[open]")) resolve("chooser");
          else if (phase && !["busy", "computer"].includes(phase) && Number(moves ?? 0) >= least) resolve(phase);
          else setTimeout(look, 4);
        };
        look();
      }),
    moves,
  );

export const middleOf = (page, selector) =>
  page.evaluate((wanted) => {
    const element = (document.querySelector("astragal-game")?.shadowRoot ?? document).querySelector(wanted);
    if (!element) throw new Error(`There is no ${wanted}`);
    element.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  }, selector);

export const site = (label) => `[data-site="${label}"]`;
export const click = async (page, selector) => page.mouse.click(...(await middleOf(page, selector)));
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const tab = (page, name) => page.getByRole("tab", { name }).click();
export const status = (page) => page.locator("[data-phase] [role=status]").textContent();
export const labelOf = (page, label) => page.locator(site(label)).getAttribute("aria-label");
export const movesMade = async (page) => Number(await page.locator("[data-phase]").getAttribute("data-moves"));

/** Makes a move by clicking sites, and waits for the next turn of a person. */
export async function move(page, ...labels) {
  const before = await movesMade(page);
  for (const label of labels) await click(page, site(label));
  return settled(page, before + 1);
}

/** A level for each seat in turn, with 0 for a person. */
export async function seat(page, ...levels) {
  for (const [i, level] of levels.entries()) await page.getByLabel("Who plays").nth(i).selectOption(String(level));
  await settled(page);
}

export async function hurry(page) {
  await tab(page, "Options");
  await page.getByLabel("Computer's pace").selectOption("instant");
  await tab(page, "Moves");
}

/** What the browser has stored, the newest first. */
export const stored = (page) =>
  page.evaluate(() =>
    Object.entries(localStorage)
      .filter(([key]) => key.startsWith("astragal:match:"))
      .map(([key, text]) => ({ key, ...JSON.parse(text) }))
      .sort((a, b) => b.time - a.time),
  );

/** Drops files, given as texts by their names. */
export const drop = (page, files) =>
  page.locator("[data-phase]").evaluate((player, entries) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of entries) dataTransfer.items.add(new File([text], name));
    player.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, Object.entries(files));

export async function opened(page, name, files) {
  await drop(page, files);
  await page.getByRole("group", { name: `Play ${name}`, exact: true }).waitFor();
  return settled(page);
}

export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).first().click()]);
  return Buffer.concat(await (await download.createReadStream()).toArray()).toString();
}

export async function linkOf(page) {
  await tab(page, "Share");
  await page.locator("button:enabled", { hasText: "Copy link" }).waitFor();
  return page.getByLabel("Link to this match").inputValue();
}
