import { ASKS_BETWEEN, Passed, withMoves } from "../../runtime/index.js";
import { ludeme } from "../code.js";
import * as t from "../types.js";

const start = '(place "Disc1" 0)';

export const lastBetween = ludeme({
  name: "last Between",
  returns: t.region,
  doc: "The sites that the last move hopped or slid over.",
  params: {},
  features: [ASKS_BETWEEN],
  examples: [
    { lud: "(last Between)", given: { start, play: "(move Slide (from 0))" }, after: "A1-D1", gives: "{1 2}" },
  ],
  lower: (g) => g.use(Passed).last().region,
});

export const sitesPassed = ludeme({
  name: "sites Between",
  returns: t.region,
  doc: "The sites that any of the `moves` hops or slides over, or captures by enclosing.",
  params: { moves: t.moves },
  features: [ASKS_BETWEEN],
  examples: [{ lud: "(sites Between (hop (from 0) (to if:True)))", given: { start }, gives: "{1 4 5}" }],
  lower: (g, { moves }) =>
    g.regions.build((found) =>
      withMoves(g, moves, (list) => list.forEach((move) => g.use(Passed).collect(move, found))),
    ),
});
