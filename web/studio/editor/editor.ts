/** The text editor, behind the few things that the Studio asks of it. */
import "../../lud/colours.css";
import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, indentOnInput } from "@codemirror/language";
import { nextDiagnostic, setDiagnostics } from "@codemirror/lint";
import { search, searchKeymap } from "@codemirror/search";
import { EditorView, highlightActiveLine, highlightActiveLineGutter, keymap, lineNumbers } from "@codemirror/view";
import type { Place } from "../../../src/language/index.js";
import type { Annotation, TextEdit } from "../../../src/tooling/index.js";
import { type Adviser, advice, applyEdits, diagnosticOf } from "./advice.js";
import { ludLanguage } from "./colouring.js";
import { theme } from "./theme.js";
import { wrapping } from "./wrapping.js";

export interface EditorEvents {
  onChange(text: string): void;
  onCursor(offset: number): void;
}

export class Editor {
  private readonly view: EditorView;

  constructor(parent: HTMLElement, text: string, adviser: Adviser, { onChange, onCursor }: EditorEvents) {
    const extensions = [
      ludLanguage,
      wrapping,
      advice(adviser),
      lineNumbers(),
      highlightActiveLine(),
      highlightActiveLineGutter(),
      history(),
      bracketMatching({ brackets: "(){}", maxScanDistance: 100_000 }),
      closeBrackets(),
      indentOnInput(),
      search({ top: true }),
      // Tab is left to move the focus on, as a keyboard user expects.
      keymap.of([
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...historyKeymap,
        ...searchKeymap,
        { key: "F8", run: nextDiagnostic },
      ]),
      theme,
      EditorView.contentAttributes.of({ "aria-label": "The rules", tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, selectionSet, state }) => {
        if (docChanged) onChange(state.doc.toString());
        if (docChanged || selectionSet) onCursor(state.selection.main.head);
      }),
      // A dropped file is opened as a draft of its own, not pasted into this one.
      EditorView.domEventHandlers({ drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length) }),
    ];
    this.view = new EditorView({ parent, doc: text, extensions });
  }

  mark(problems: readonly Annotation[]): void {
    const { state } = this.view;
    this.view.dispatch(
      setDiagnostics(
        state,
        problems.map((problem) => diagnosticOf(problem, state.doc)),
      ),
    );
  }

  select(from: number, to = from): void {
    const [anchor, head] = [from, to].map((offset) => Math.min(offset, this.view.state.doc.length));
    this.view.dispatch({ selection: { anchor, head }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    this.view.focus();
  }

  /** The place may be in an earlier text, so the nearest line that reads the same is taken. */
  selectLine({ line: number, column = 1, lineText }: Pick<Place, "line"> & Partial<Place>): void {
    const { doc } = this.view.state;
    const alike = [...doc.iterLines()].flatMap((text, at) => (text === lineText ? at + 1 : []));
    const [nearest = number] = alike.sort((a, b) => Math.abs(a - number) - Math.abs(b - number));
    const line = doc.line(Math.min(nearest, doc.lines));
    this.select(Math.min(line.from + column - 1, line.to), line.to);
  }

  edit(edits: readonly TextEdit[]): void {
    applyEdits(this.view, edits);
  }

  destroy(): void {
    this.view.destroy();
  }
}
