/** What is hidden from whom. */
import { ir } from "../../ir/index.js";
import { hiddenFrom, playerBit } from "../../runtime/index.js";
import { ludeme } from "../code.js";
import { playersOf, roleOrPlayer } from "../roles.js";
import { named, opt } from "../signature.js";
import * as t from "../types.js";
import { HIDDEN_DISC } from "./scenes.js";

const ASPECTS = ["What", "Who", "Count", "State", "Rotation", "Value"] as const;
const SUBJECT = { aspect: opt(t.hiddenData), type: opt(t.siteType) };
const traitOf = (aspect: (typeof ASPECTS)[number] | undefined) => `hidden${aspect ?? ""}` as const;

export const isHidden = ludeme({
  name: "is Hidden",
  returns: t.bool,
  doc: "Whether a site, or one `aspect` of its piece, is hidden from a player. In a stack it is the bottom piece unless a `level` is given.",
  params: { ...SUBJECT, at: named(t.int), level: opt(named(t.int)), to: named(roleOrPlayer) },
  features: ["hiding"],
  concepts: ["HiddenInformation"],
  examples: [{ lud: "(is Hidden What at:5 to:P2)", given: HIDDEN_DISC("What"), gives: "true" }],
  lower(g, { aspect, type, at, level, to }) {
    const place = g.pieces.at(type, at(g));
    return place
      .get(traitOf(aspect), ir.hold(level?.(g) ?? 0))
      .and(playerBit(to.number(g)))
      .ne(0);
  },
});

export const sitesHidden = ludeme({
  name: "sites Hidden",
  returns: t.region,
  doc: "The sites of the board that are hidden from a player, or where one `aspect` of the piece is.",
  params: { ...SUBJECT, to: named(roleOrPlayer) },
  features: ["hiding"],
  concepts: ["HiddenInformation"],
  examples: [{ lud: "(sites Hidden to:P2)", given: HIDDEN_DISC(""), gives: "{5}" }],
  lower(g, { aspect, type = g.board.use, to }) {
    const players = ir.hold(playersOf(g, to));
    return hiddenFrom(g.pieces, type, g.regions.run(0, g.board.count(type)), traitOf(aspect), players);
  },
});
