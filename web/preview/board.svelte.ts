/** The board beside an editor's text. The editor posts it rules, and the match is replayed as far as they allow. */
import { mount } from "svelte";
import type { Calls } from "../../src/session/index.js";
import Stage from "../player/Stage.svelte";
import InlineWorker from "../player/worker.ts?worker&inline";
import theme from "../styles/theme.css?inline";
import { Thread } from "../thread.js";

interface Showing {
  /** The last rules that could be played. */
  readonly playable?: {
    readonly rules: string;
    readonly subgames: Readonly<Record<string, string>>;
    readonly asLudii: boolean;
  };
  readonly hasErrors: boolean;
}

declare function acquireVsCodeApi(): { postMessage(message: string): void };

const FRAME =
  "body { margin: 0; padding: 0.75rem; background: var(--paper); color: var(--ink); font-family: var(--sans); }";
// As in a kiosk, nothing can be stored or shared from a panel.
const surroundings = {
  site: new URL(location.href),
  spawn: () => new Thread<Calls>(new InlineWorker()),
  isKiosk: true,
};
const props = $state({ surroundings, rules: "", subgames: {}, asLudii: false });
const notice = Object.assign(document.createElement("p"), { className: "notice warn", role: "status" });
let isMounted = false;

function show({ playable, hasErrors }: Showing): void {
  const kept = playable ? "The board keeps the last rules that worked." : "The board appears once they are mended.";
  notice.textContent = `The rules have errors. ${kept}`;
  if (hasErrors) document.body.prepend(notice);
  else notice.remove();
  if (!playable) return;
  Object.assign(props, playable);
  if (!isMounted) mount(Stage, { target: stage, props });
  isMounted = true;
}

const stage = document.body.appendChild(document.createElement("main"));
document.head.append(Object.assign(document.createElement("style"), { textContent: theme + FRAME }));
addEventListener("message", ({ data }) => "hasErrors" in Object(data) && show(data));
acquireVsCodeApi().postMessage("ready");
