/** The places off the board: hands and dice. */
import { MAX_SITES } from "../../board/index.js";
import { Table } from "../../ir/index.js";
import { Fault } from "../../language/index.js";
import type { Container, Scope } from "../../runtime/index.js";
import { ludeme } from "../code.js";
import { staticLudeme } from "../declaration.js";
import { role, roleOrInt, roleOrPlayer } from "../roles.js";
import { list, named, opt } from "../signature.js";
import * as t from "../types.js";
import { checkBetween } from "./names.js";
import { checkFaces, countedFaces } from "./pieces.js";
import { item, type PiecePlan } from "./types.js";

const integers = list(t.integer);
const WITH_HANDS = { equipment: '(piece "Disc" Each) (hand Each size:2)' };

export const handLudeme = staticLudeme({
  name: "hand",
  returns: item,
  doc: "Sites off the board where a player keeps pieces. They are numbered after the board's.",
  params: { role, size: opt(named(t.integer), 1) },
  features: ["counts"],
  concepts: ["Hand"],
  examples: [{ lud: "(hand Each size:2)", given: { equipment: "#" }, shows: "(sites Hand P2)", gives: "{18 19}" }],
  build: (hand) => ({ hand: { ...hand, size: checkBetween("The size of a hand", hand.size, 1, MAX_SITES) } }),
});

export const diceLudeme = staticLudeme({
  name: "dice",
  returns: item,
  doc: "`num` dice for `(roll)`. They have `d` faces that count up from `from`, by default 1 to 6, or the faces listed for all or for each. With `biased`, each throw is drawn from that list of pips, so one that is listed twice is twice as likely.",
  params: {
    d: opt(named(t.integer)),
    faces: opt(named(integers)),
    facesByDie: opt(named(list(integers))),
    from: opt(named(t.integer)),
    role: opt(role, "Shared"),
    num: named(t.integer),
    bias: opt(named(integers, "biased")),
  },
  atMostOne: [["faces", "from"]],
  features: ["counts", "chance", "no all-pass draw"],
  concepts: ["Dice"],
  examples: [{ lud: "(dice d:2 from:0 num:4)", given: { equipment: "#" }, shows: "(what at:19)", gives: "4" }],
  build({ d = 6, faces, facesByDie, from = 1, role: owner, num, bias }) {
    if (owner === "Each")
      throw new Fault("bad-equipment", "Dice cannot belong to Each.", { suggestion: "Leave out the role." });
    const die = (_: unknown, i: number): PiecePlan => {
      const pips = facesByDie ? facesByDie.at(i) : (faces ?? countedFaces(d, from));
      if (!pips) throw new Fault("bad-equipment", `There are ${num} dice, but facesByDie: lists only ${i}.`);
      checkFaces(pips.length);
      return { name: "Die", role: owner, form: "die", faces: pips, bias };
    };
    return { dice: Array.from({ length: checkBetween("The number of dice", num, 1, MAX_SITES) }, die) };
  },
});

/** The first container off the board of each owner. A set of dice counts as a hand. */
const handsByOwner = ({ equipment: { containers, players } }: Scope): (Container | undefined)[] =>
  Array.from({ length: players + 2 }, (_, owner) => containers.find((one) => one.index > 0 && one.owner === owner));

export const handSite = ludeme({
  name: "handSite",
  returns: t.int,
  doc: "The number of a site in a player's hand, by default its first, or -1 if they have no hand.",
  params: { who: roleOrInt, offset: opt(t.int) },
  features: ["counts"],
  examples: [{ lud: "(handSite P2 1)", given: WITH_HANDS, gives: "19" }],
  lower(g, { who, offset }) {
    const firsts = g.rt.memo("hand sites", () => new Table(handsByOwner(g).map((hand) => hand?.first ?? -1)));
    const first = firsts.get(who.number(g));
    return offset ? first.lt(0).select(-1, first.add(offset(g))) : first;
  },
});

const sitesOf = (hand: Container | undefined) =>
  hand ? Array.from({ length: hand.size }, (_, i) => hand.first + i) : [];

export const sitesHand = ludeme({
  name: "sites Hand",
  returns: t.region,
  doc: "The sites of a player's hand. Shared means the first hand that is declared, whoever owns it.",
  params: { type: opt(t.siteType), who: opt(roleOrPlayer), moves: opt(t.moves), name: opt(t.string) },
  examples: [{ lud: "(sites Hand Mover)", given: WITH_HANDS, gives: "{16 17}" }],
  lower(g, { who }) {
    if (!who) return g.regions.fixed([]);
    if (who.role === "Shared") return g.regions.fixed(sitesOf(g.equipment.containers.at(1)));
    const hands = handsByOwner(g);
    return g.regions.lookup("hands", hands.length, (owner) => (owner > 0 ? sitesOf(hands[owner]) : []), who.number(g));
  },
});
