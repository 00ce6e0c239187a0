/** The forms that arrange a file. They are no ludemes: each is gone before the rules are read. */

export interface FileForm {
  readonly name: string;
  readonly signature: string;
  readonly doc: string;
  /** The form that it belongs in, if it does not stand alone. */
  readonly within?: string;
}

export const FILE_FORMS: readonly FileForm[] = [
  {
    name: "define",
    signature: '(define "Name" ...)',
    doc: 'Names a piece of text. `"Name"` pastes it anywhere in the file, and `("Name" a b)` also puts `a` for `#1` and `b` for `#2`.',
  },
  {
    name: "option",
    signature: '(option "Heading" <Tag> args:{<name> ...} {(item ...) ...})',
    doc: "A choice between variants of a rule. Wherever the file says `<Tag:name>`, the chosen item's value for `name` is pasted in.",
  },
  {
    name: "item",
    signature: '(item "Name" <value> ... "Description")',
    doc: "One variant of an option, with a value in angle brackets for each of its `args:`. A `*` after it makes it the default.",
    within: "option",
  },
  {
    name: "rulesets",
    signature: "(rulesets {(ruleset ...) ...})",
    doc: "The named ways to play the game.",
  },
  {
    name: "ruleset",
    signature: '(ruleset "Ruleset/Name (Described)" {"Heading/Item" ...})',
    doc: "Gives a name to a choice of options, such as one scholar's reconstruction.",
    within: "rulesets",
  },
  {
    name: "metadata",
    signature: "(metadata (info {...}) (graphics {...}) (ai ...))",
    doc: "What is known of the game, and how to draw it. It never changes the rules.",
  },
];
