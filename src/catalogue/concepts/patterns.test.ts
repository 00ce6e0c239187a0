import { expect, test } from "vitest";
import { parseGroup } from "../../language/parse.js";
import { parsePattern, RuleIndex } from "./patterns.js";

const [RULES] = parseGroup(
  `(rules
    (play (or
      (move Step (directions {FL FR}) (to if:(is Empty (to)))
        (then (hop (between (apply (remove (between)))) (to (apply (flip))))))
      (sow skipIf:(is Full) includeSelf:False)))
    (end (if (no Pieces "King") (result Mover Win))))`,
  0,
);

test.each([
  ["(hop)", true],
  ["(slide)", false],
  ["(step)", true],
  ["(move Hop)", false],
  ["({slide hop})", true],
  ["(end (result Win))", true],
  ["(end (result Loss))", false],
  ["(end (is Empty))", false],
  ["(if (no Pieces) (result Mover {Win Loss}))", true],
  ["(step FL)", true],
  ["(or FL)", false],
  ["(hop (between (apply (remove))))", true],
  ["(step (to (apply)))", false],
  ["(_ skipIf:_)", true],
  ["(sow apply:_)", false],
  ["(sow skipIf:(is Full))", true],
  ["(sow includeSelf:(is Full))", false],
  ["(sow includeSelf:False)", true],
  ["(sow False)", false],
  ['(no Pieces "")', true],
  ["(no Pieces King)", false],
])("%s fits: %s", (pattern, fits) => {
  expect(new RuleIndex(RULES).shows(parsePattern(pattern))).toBe(fits);
});

test.each(["(hop", "(hop))", "(hop {a)", "hop", ""])("refuses the pattern %j", (pattern) => {
  expect(() => parsePattern(pattern)).toThrow(SyntaxError);
});
