/** The editor in the site's colours, which follow the light and dark schemes by themselves. */
import { EditorView } from "@codemirror/view";

const LINE = "1px solid var(--line)";
const tint = (colour: string, percent: number) => `color-mix(in srgb, var(--${colour}) ${percent}%, transparent)`;
const wave = (colour: string) => ({
  backgroundImage: "none",
  textDecoration: `underline wavy var(--${colour}) 1px`,
  textDecorationSkipInk: "none",
  textUnderlineOffset: "3px",
});

export const theme = EditorView.theme({
  "&": { height: "100%", color: "var(--ink)", backgroundColor: "var(--surface)", fontSize: "0.84rem" },
  // A phone zooms in on any field with smaller type.
  "@media (pointer: coarse)": { "&": { fontSize: "1rem" } },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.6" },
  ".cm-content": { paddingBlock: "0.6rem", caretColor: "var(--ink)" },
  ".cm-gutters": { border: "none", color: "var(--muted)", backgroundColor: "var(--surface)" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "2.6rem", paddingRight: "0.5rem" },
  ".cm-activeLine, .cm-activeLineGutter": { backgroundColor: tint("ink", 4) },
  ".cm-activeLineGutter": { color: "var(--ink)" },
  "&.cm-focused .cm-matchingBracket": { backgroundColor: tint("focus", 16), outline: `1px solid ${tint("focus", 45)}` },
  "&.cm-focused .cm-nonmatchingBracket": { backgroundColor: "var(--bad-soft)" },
  ".cm-searchMatch": { backgroundColor: "var(--warn-soft)" },
  ".cm-searchMatch-selected": { backgroundColor: "var(--warn-soft)", outline: "1px solid var(--warn)" },
  ".cm-lintRange-error": { ...wave("bad"), backgroundColor: "var(--bad-soft)" },
  ".cm-lintRange-warning": wave("warn"),
  ".cm-diagnostic": { padding: "0.55rem 0.8rem", font: "0.86rem / 1.45 var(--sans)" },
  ".cm-diagnostic-error": { borderLeft: "3px solid var(--bad)" },
  ".cm-diagnostic-warning": { borderLeft: "3px solid var(--warn)" },
  ".cm-tooltip": {
    maxWidth: "min(34rem, 92vw)",
    border: LINE,
    borderRadius: "var(--radius)",
    backgroundColor: "var(--surface)",
    boxShadow: "var(--shadow)",
  },
  ".cm-tooltip-section:not(:first-child)": { borderTop: LINE },
  ".cm-tooltip.cm-completionInfo": { padding: "0" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": { maxHeight: "15rem", padding: "0.2rem", fontFamily: "var(--mono)" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li": {
    display: "flex",
    justifyContent: "space-between",
    gap: "1.5rem",
    padding: "0.2rem 0.5rem",
    borderRadius: "4px",
  },
  ".cm-tooltip-autocomplete ul li[aria-selected]": { color: "var(--ink)", background: "var(--accent-soft)" },
  ".cm-completionMatchedText": { fontWeight: "700", textDecoration: "none" },
  ".cm-completionDetail": { color: "var(--muted)", fontStyle: "normal" },
  ".cm-panels": { color: "var(--ink)", backgroundColor: "var(--sunken)", fontSize: "1.1rem" },
  ".cm-panels-top": { borderBottom: LINE },
  ".cm-textfield, .cm-button": {
    minHeight: "0",
    border: "1px solid var(--line-strong)",
    borderRadius: "4px",
    background: "var(--surface)",
  },
});
