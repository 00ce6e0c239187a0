/** The defines that a text can call, and what their calls stand for. */
import { STANDARD_DEFINES, type StandardDefine } from "../../language/index.js";
import { type Node, parseText } from "./tree.js";

export interface Macro {
  readonly name: string;
  /** The text that `body` was parsed from. */
  readonly text: string;
  readonly body: readonly Node[];
  readonly standard?: StandardDefine;
}

const STANDARD = STANDARD_DEFINES.map(
  (standard): Macro => ({ name: standard.name, text: standard.body, body: parseText(standard.body), standard }),
);

/** No ludeme takes more arguments, and defines that each call the next twice would otherwise fill the memory. */
const MOST_ITEMS = 40;

export const bodyText = ({ text, body }: Macro) =>
  body.length === 0 ? "" : text.slice((body[0].label ?? body[0].token).start, body.at(-1)?.end);

export class Macros {
  private readonly byTag = new Map<string, Macro>();
  private readonly written = new Map<Macro, readonly Node[]>();

  constructor(text: string, top: readonly Node[]) {
    const own = top.flatMap(({ head, items: [name, ...body] }): Macro[] =>
      head?.text === "define" && name?.token.kind === "string"
        ? [{ name: name.token.text.slice(1, -1), text, body }]
        : [],
    );
    for (const macro of [...own, ...STANDARD])
      if (!this.byTag.has(`"${macro.name}"`)) this.byTag.set(`"${macro.name}"`, macro);
  }

  get all(): Macro[] {
    return [...this.byTag.values()];
  }

  /** By its name in quotes. */
  named(tag: string): Macro | undefined {
    return this.byTag.get(tag);
  }

  calledBy({ head, token }: Node): Macro | undefined {
    return this.byTag.get((head ?? token).text);
  }

  /** The items with each call replaced by its define's body, whose parameters stay unfilled. */
  writeOut(items: readonly Node[]): Node[] {
    return items.flatMap((item) => {
      const macro = this.calledBy(item);
      if (!macro) return item;
      return this.itemsOf(macro).map((node, at) => (at === 0 && item.label ? { ...node, label: item.label } : node));
    });
  }

  itemsOf(macro: Macro): readonly Node[] {
    if (!this.written.has(macro)) {
      // A define that calls itself meets this.
      this.written.set(macro, []);
      this.written.set(macro, this.writeOut(macro.body).slice(0, MOST_ITEMS));
    }
    return this.written.get(macro) ?? [];
  }
}
