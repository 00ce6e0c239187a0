/** Completion, hover help and marked problems, as CodeMirror wants them. */
import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionSource,
  pickedCompletion,
} from "@codemirror/autocomplete";
import { isolateHistory } from "@codemirror/commands";
import type { Diagnostic } from "@codemirror/lint";
import type { Extension, Text } from "@codemirror/state";
import { type EditorView, hoverTooltip, keymap } from "@codemirror/view";
import { flushSync, mount, unmount } from "svelte";
import type { Annotation, Help, Hover, Offer, Offers, TextEdit } from "../../../src/tooling/index.js";
import HelpCard from "./HelpCard.svelte";

export interface Adviser {
  complete(text: string, offset: number): Promise<Offers | undefined>;
  hover(text: string, offset: number): Promise<Hover | undefined>;
  helpAround(text: string, offset: number): Promise<Help | undefined>;
}

function card(helps: readonly Help[]) {
  const dom = document.createElement("div");
  const component = mount(HelpCard, { target: dom, props: { helps } });
  flushSync();
  return { dom, destroy: () => void unmount(component) };
}

/** What is particular to the place comes before the long lists of ludemes and defines. */
const BOOSTS: Record<Offer["kind"], number> = { label: 4, "own define": 3, word: 2, ludeme: 1, define: -20 };

const completionOf = ({ kind, name, detail, help, insert: [before, after] }: Offer): Completion => ({
  // A space would end the word that is being typed, so `isEm` has to find `is Empty`.
  label: name.replaceAll(" ", ""),
  displayLabel: name,
  detail,
  type: kind.endsWith("define") ? "define" : kind === "ludeme" ? "head" : kind,
  boost: BOOSTS[kind],
  info: help && (() => card([help])),
  apply: (view, completion, from, to) =>
    view.dispatch({
      changes: { from, to, insert: before + after },
      selection: { anchor: from + before.length },
      annotations: pickedCompletion.of(completion),
      userEvent: "input.complete",
      scrollIntoView: true,
    }),
});

/** Moves the stretches that match from a label to its spelling with spaces. */
function getMatch({ displayLabel = "" }: Completion, matched: readonly number[] = []): number[] {
  const letters = [...displayLabel.matchAll(/\S/g)].map(({ index }) => index);
  return matched.map((offset, at) => (at % 2 === 0 ? letters[offset] : letters[offset - 1] + 1));
}

export function advice(adviser: Adviser): Extension {
  const source: CompletionSource = async (context) => {
    // After a space or a line break, Enter has to stay Enter.
    if (!context.explicit && !context.matchBefore(/[(:]|\w+/)) return null;
    const found = await adviser.complete(context.state.doc.toString(), context.pos);
    return found ? { from: found.from, options: found.offers.map(completionOf), validFor: /^\w*$/, getMatch } : null;
  };
  return [
    autocompletion({ override: [source], icons: false, optionClass: ({ type }) => `lud-${type}` }),
    keymap.of([{ key: "Tab", run: acceptCompletion }]),
    hoverTooltip(
      async ({ state }, offset, side) => {
        const hover = await adviser.hover(state.doc.toString(), side < 0 ? offset - 1 : offset);
        return hover ? { pos: hover.from, end: hover.to, create: () => card(hover.helps) } : null;
      },
      { hideOnChange: true },
    ),
  ];
}

/** As one step that can be undone, with the cursor after the first. */
export function applyEdits(view: EditorView, edits: readonly TextEdit[]): void {
  view.dispatch({
    changes: edits.map(({ from, to, text }) => ({ from, to, insert: text })),
    selection: { anchor: edits[0].from + edits[0].text.length },
    annotations: isolateHistory.of("full"),
    userEvent: "input",
    scrollIntoView: true,
  });
  view.focus();
}

/** A fix holds only for `doc`, the text that was checked. */
export const diagnosticOf = ({ severity, message, suggestion, from, to, fix }: Annotation, doc: Text): Diagnostic => ({
  severity,
  from,
  to,
  message: suggestion ? `${message} ${suggestion}` : message,
  actions: fix && [{ name: fix.title, apply: (view) => view.state.doc.eq(doc) && applyEdits(view, fix.edits) }],
});
