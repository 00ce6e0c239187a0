/** `<astragal-game>`. It is built into one classic script with its worker inside, which any origin can load. */
import { mount, unmount } from "svelte";
import type { Calls } from "../../src/session/index.js";
import theme from "../styles/theme.css?inline";
import { Thread } from "../thread.js";
import { fetchRules, withSubgames } from "./keeping/files.js";
import type { PlayerProps } from "./props.js";
import Stage from "./Stage.svelte";
import InlineWorker from "./worker.ts?worker&inline";

const NAME = "astragal-game";
const FRAME = `:host { display: block; padding: 1rem; border: 1px solid var(--line); border-radius: 12px;
  background: var(--paper); color: var(--ink); text-align: start; }`;

// A module has no `currentScript`.
const script = document.currentScript ?? document.querySelector('script[src$="embed.js"]');
const site = new URL(".", script instanceof HTMLScriptElement && script.src ? script.src : location.href);
const surroundings = { site, spawn: () => new Thread<Calls>(new InlineWorker()) };

class GameElement extends HTMLElement {
  static readonly observedAttributes = ["src", "ruleset", "options", "as-ludii"];
  readonly #root = this.attachShadow({ mode: "open" });
  readonly #stage = document.createElement("div");
  #player: ReturnType<typeof mount> | undefined;
  /** Counts the loads, so that only the last one counts. */
  #loads = 0;

  constructor() {
    super();
    this.#root.append(Object.assign(document.createElement("style"), { textContent: theme + FRAME }), this.#stage);
  }

  connectedCallback(): void {
    this.#reload();
  }

  disconnectedCallback(): void {
    this.#reload();
  }

  attributeChangedCallback(): void {
    this.#reload();
  }

  async #reload(): Promise<void> {
    const load = ++this.#loads;
    // Attributes arrive one by one.
    await Promise.resolve();
    if (load !== this.#loads) return;
    const props = this.isConnected ? await this.#props().catch((error: Error) => error) : undefined;
    if (load !== this.#loads) return;
    if (this.#player) unmount(this.#player);
    this.#player = undefined;
    this.#stage.replaceChildren();
    if (props instanceof Error)
      this.#stage.append(
        Object.assign(document.createElement("p"), { className: "notice bad", textContent: props.message }),
      );
    else if (props) this.#player = mount(Stage, { target: this.#stage, props: { ...props, surroundings } });
  }

  async #props(): Promise<PlayerProps> {
    const src = this.getAttribute("src");
    if (!src) throw new Error(`<${NAME}> needs a src: the address of a .lud file.`);
    const address = new URL(src, document.baseURI);
    const ruleset = this.getAttribute("ruleset") ?? undefined;
    const options = this.getAttribute("options")
      ?.split(";")
      .map((option) => option.trim())
      .filter(Boolean);
    const { text, subgames } = await withSubgames(site, { text: await fetchRules(address) }, address);
    return {
      ...{ rules: text, subgames, ruleset, options, asLudii: this.hasAttribute("as-ludii") },
      storageKey: [address.href, ruleset, ...(options ?? [])].filter(Boolean).join(" "),
      onchange: (match) => this.dispatchEvent(new CustomEvent("change", { detail: match, bubbles: true })),
    };
  }
}

if (!customElements.get(NAME)) customElements.define(NAME, GameElement);
