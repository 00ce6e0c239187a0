import { describe, expect, it } from "vitest";
import { LUDEME_FAMILIES } from "../ludemes/registry.js";
import { runExample } from "./example.js";

// Graphs are values of the compiler, and have their own runner beside them.
for (const [family, ludemes] of Object.entries(LUDEME_FAMILIES).filter(([name]) => name !== "graph")) {
  const cases = ludemes.flatMap(({ examples, returns }) =>
    examples.map((example) => [example.lud, example, returns.name]),
  );
  if (cases.length > 0)
    describe(family, () => {
      it.each(cases)("%s", (_, example, category) => {
        expect(runExample(example, category)).toBe(example.gives);
        expect(runExample(example, category, false)).toBe(example.gives);
      });
    });
}
