import { describe, expect, it } from "vitest";
import { renderMarkdown, summaryOf } from "./markdown.js";

describe("Markdown", () => {
  it("keeps tags as text, relinks, and sets rules apart", () => {
    const text = "# A `b`!\n\n<b>x</b> [here](a.md) [nowhere](b.md)\n\n```lud\n(mover)\n```\n";
    const [{ html }, code] = renderMarkdown(text, (target) => (target === "a.md" ? "../a/" : undefined));
    expect(html).toContain('<h1 id="a-b">');
    expect(html).toContain('&lt;b&gt;x&lt;/b&gt; <a href="../a/">here</a> <a>nowhere</a>');
    expect(code).toEqual({ lud: "(mover)\n" });
    expect(summaryOf(text)).toEqual({ title: "A b!", lead: "<b>x</b> here nowhere" });
  });
});
