/** Markdown as HTML. Tags in it stay text, and `.lud` code is set apart for a component to show. */
import MarkdownIt, { type Token } from "markdown-it";

export type Block = { readonly html: string } | { readonly lud: string };

/** The address that a relative link or image has on the site, if it has one. */
export type Relink = (target: string) => string | undefined;

const parser = MarkdownIt({ html: false });
parser.renderer.rules.table_open = () => '<div class="scroll" tabindex="0" role="group" aria-label="Table"><table>';
parser.renderer.rules.table_close = () => "</table></div>";
parser.renderer.rules.fence = (tokens, at) =>
  `<pre tabindex="0"><code>${parser.utils.escapeHtml(tokens[at].content)}</code></pre>`;

const plainText = ({ children }: Token) =>
  (children ?? []).map(({ type, content }) => (type === "softbreak" ? " " : content)).join("");

/** As GitHub makes them, so that one link serves there and here. */
const headingId = (title: string) =>
  title
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");

function relinkAll(inline: readonly Token[], relink: Relink): void {
  for (const token of inline) {
    const attribute = token.type === "image" ? "src" : "href";
    const target = String(token.attrGet(attribute) ?? "#");
    if (/^(#|\w+:)/.test(target)) continue;
    const address = relink(target);
    if (address !== undefined) token.attrSet(attribute, address);
    else token.attrs = (token.attrs ?? []).filter(([name]) => name !== attribute);
  }
}

export function renderMarkdown(text: string, relink: Relink): Block[] {
  const blocks: Block[] = [];
  const pending: Token[] = [];
  const flush = () => blocks.push({ html: parser.renderer.render(pending.splice(0), parser.options, {}) });
  const tokens = parser.parse(text, {});
  for (const [at, token] of tokens.entries()) {
    if (token.type === "heading_open") token.attrSet("id", headingId(plainText(tokens[at + 1])));
    relinkAll(token.children ?? [], relink);
    if (token.type === "fence" && token.info === "lud" && token.level === 0) {
      flush();
      blocks.push({ lud: token.content });
    } else pending.push(token);
  }
  flush();
  return blocks;
}

/** A page's first heading and first paragraph, as plain text. */
export function summaryOf(text: string): { readonly title: string; readonly lead: string } {
  const tokens = parser.parse(text, {});
  const after = (type: string) => {
    const inline = tokens.find((_, at) => tokens[at - 1]?.type === type);
    return inline ? plainText(inline) : "";
  };
  return { title: after("heading_open"), lead: after("paragraph_open") };
}
