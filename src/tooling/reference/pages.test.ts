import { expect, it } from "vitest";
import { referencePages } from "./pages.js";

// The pages hold the result of each standard define's example, so this also pins what the defines do.
it("has the reference in docs up to date (npm run reference rewrites it)", { timeout: 120_000 }, async () => {
  for (const [name, text] of Object.entries(referencePages()))
    await expect(text).toMatchFileSnapshot(`../../../docs/reference/${name}`);
});
