/** Whether a group touches an empty site, in a flat game: a breadth-first search that is branchless within each member. */
import { type Expr, ir } from "../../ir/index.js";
import type { Links } from "../../runtime/index.js";
import { Place } from "../../runtime/index.js";
import { FastPath } from "../fast-path.js";
import { isSymmetric, Neighbours } from "./neighbours.js";

export const LIBERTY_SEARCH = new FastPath("liberties are sought without listing the group");

const MOST_NEIGHBOURS = 8;

function obstacleTo(links: Links): string | undefined {
  const { pieces, board } = links.g;
  if (pieces.stacked || pieces.covering || links.type !== board.use || !isSymmetric(links))
    return "it needs single pieces on the board's own sites, and links that run both ways";
  return Neighbours.of(links).degree > MOST_NEIGHBOURS ? `a site has over ${MOST_NEIGHBOURS} neighbours` : undefined;
}

export class Liberties {
  private readonly name: string;

  /** The same one for links that join the same sites. Undefined where the board or the pieces rule it out. */
  static of(links: Links): Liberties | undefined {
    const found = Liberties.orObstacle(links);
    return typeof found === "string" ? undefined : found;
  }

  static orObstacle(links: Links): Liberties | string {
    const obstacle = obstacleTo(links);
    if (obstacle) {
      LIBERTY_SEARCH.decline(links.rt, obstacle);
      return obstacle;
    }
    LIBERTY_SEARCH.take(links.rt);
    const neighbours = Neighbours.of(links);
    return links.rt.memo(neighbours, () => new Liberties(links, neighbours));
  }

  private constructor(
    private readonly links: Links,
    private readonly neighbours: Neighbours,
  ) {
    this.name = `${links.fixed}`;
  }

  /** Whether the group of the pieces like the one on `seed` has a liberty. */
  ofPiece(seed: Expr): Expr {
    return this.search("what", seed, this.read("what", seed));
  }

  /** False only if no group next to an occupied site, of the pieces of some owners, lacks a liberty. Exact if the site is not theirs. */
  mayCapture(site: Expr, owners: Expr): Expr {
    const func = this.links.g.rt.func(`may capture ${this.name}`, { params: 2, result: "i32" }, (centre, mask) => {
      // Most pieces have a liberty of their own, which is cheaper to see than to branch on.
      const suspects = this.neighbours.around(centre).reduce((bits, near, i) => {
        const isShut = this.touchesEmpty(this.neighbours.around(near)).not();
        return ir.pin(bits.or(mask.bit(this.read("who", near)).and(isShut).shl(i)));
      }, ir.int(0));
      return ir.search(false, (answer) =>
        ir.eachBit(suspects, (i) =>
          ir.unless(this.search("who", this.neighbours.at(centre, i), mask), () => answer(true)),
        ),
      );
    });
    return ir.call(func, site, owners).within(0, 1);
  }

  /** Lets this class, and nothing else, see a piece on an empty site during `body`. */
  supposing(site: Expr, what: Expr, body: () => Expr): Expr {
    const field = this.links.g.pieces.fields.what;
    field.set(what, site);
    const result = ir.pin(body());
    field.set(0, site);
    return result;
  }

  private read(attribute: "what" | "who", site: Expr): Expr {
    return new Place(this.links.g.pieces, site).get(attribute);
  }

  private touchesEmpty(sites: readonly Expr[]): Expr {
    return sites.reduce((signs, site) => signs.or(this.read("what", site).sub(1)), ir.int(0)).lt(0);
  }

  /** `wanted` is the kind of the members, or the mask of their owners. */
  private search(by: "what" | "who", seed: Expr, wanted: Expr): Expr {
    const { count, g } = this.links;
    const { module } = g.rt;
    const func = g.rt.func(`has liberty ${this.name} by ${by}`, { params: 2, result: "i32" }, (first, key) => {
      // Each search stamps the sites that it has seen with a number of its own, so nothing need be cleared.
      const [stamps, queue] = [8, 2].map((bytes) => module.data(new Uint8Array(bytes * (count + 1))));
      const searches = module.global("searches", { type: "i64" });
      searches.increment();
      const stamp = ir.hold(searches);
      const [member, next, end] = [ir.variable(first), ir.variable(0), ir.variable(0)];
      ir.store("i64", first.shl(3), stamp, stamps);
      return ir.search(false, (answer) =>
        ir.loop((loop) => {
          const near = this.neighbours.around(member.within(0, count - 1));
          ir.when(this.touchesEmpty(near), () => answer(true));
          for (const site of near) {
            const belongs = by === "what" ? this.read(by, site).eq(key) : key.bit(this.read(by, site));
            ir.store("u16", end, site, queue);
            end.increment(belongs.and(ir.load("i64", site.shl(3), stamps).ne(stamp)).shl(1));
            ir.store("i64", site.shl(3), stamp, stamps);
          }
          ir.when(next.eq(end), loop.break);
          member.set(ir.load("u16", next, queue));
          next.increment(2);
        }),
      );
    });
    return ir.call(func, seed, wanted).within(0, 1);
  }
}
