/** Erosion on bitboards: shifting the room by the offset of each cell of a large piece finds all its anchors at once. */
import { type Expr, ir, Lists, Table } from "../../ir/index.js";
import type { Region, Runtime } from "../../runtime/index.js";
import { Footprints, Regions, SiteSet } from "../../runtime/index.js";
import { FastPath } from "../fast-path.js";
import { type Stride, stridesOf } from "../moving/shifts.js";

export const FITTING = new FastPath("bitboards find where a large piece fits");

/** With more ways of numbering the cells of one pose, trying each anchor is as quick. */
const MOST_STRIDES = 4;

export class Fitting {
  private readonly strides: Stride[] = [];
  /** By kind of piece, its first entry in `stridesOfPose`. */
  private readonly firstPose: Table;
  private readonly stridesOfPose: Lists;
  private readonly offsets: Lists;

  static of(rt: Runtime): Fitting | undefined {
    const fitting = rt.use(Fitting);
    const isRegular = fitting.stridesOfPose.lists.every((list) => list.length <= MOST_STRIDES);
    return (isRegular ? FITTING.take(rt) : FITTING.decline(rt, "the board is irregular")) ? fitting : undefined;
  }

  constructor(private readonly rt: Runtime) {
    const { posesByPiece } = rt.use(Footprints);
    const poses: number[][] = [];
    const numbered = (ways: readonly (readonly number[])[]) =>
      stridesOf(ways.filter((cells) => cells.length > 0)).map((stride) => this.strides.push(stride) - 1);
    const firsts = new Map(
      [...new Set(posesByPiece)].map((own) => [own, poses.push(...own.map(numbered)) - own.length]),
    );
    this.firstPose = new Table(
      posesByPiece.map((own) => firsts.get(own) ?? 0),
      0,
    );
    this.stridesOfPose = new Lists(poses);
    this.offsets = new Lists(this.strides.map(({ offsets }) => [0, ...offsets]));
  }

  /** Prepares for the question: at which anchors does this piece, in a pose that it has, lie wholly within `room`? */
  within(room: Region, piece: Expr): (pose: Expr) => Region {
    const { rt } = this;
    const regions = rt.use(Regions);
    const { words, bytes } = regions;
    // Empty words on both sides let any shift read from one place.
    const padded = ir.scratch(3 * bytes + 8);
    ir.fill(padded, 0, 3 * bytes + 8);
    new SiteSet(regions, padded.add(bytes)).assign(room);
    const func = rt.func("anchors that fit", { params: 3 }, (source, pose, target) => {
      const all = Array.from({ length: words }, () => ir.variable(ir.i64(0)));
      this.stridesOfPose.get(pose).forEach((stride) => {
        const anchors = regions.lookup("anchors", this.strides.length, (i) => this.strides[i].origins, stride);
        const left = all.map((_, index) => ir.variable(anchors.word(index)));
        this.offsets.get(stride).forEach((offset) => {
          const start = ir.pin(source.add(offset.shr(6).add(words).shl(3)));
          const read = Array.from({ length: words + 1 }, (_, index) => ir.load("i64", start, 8 * index));
          for (const [i, word] of left.entries())
            word.set(word.and(read[i].shrU(offset).or(read[i + 1].shl(1).shl(offset.invert()))));
        });
        for (const [i, word] of all.entries()) word.set(word.or(left[i]));
      });
      for (const [i, word] of all.entries()) ir.store("i64", target, word, 8 * i);
    });
    const first = ir.pin(this.firstPose.get(piece));
    return (pose) => {
      const found = ir.scratch(bytes);
      ir.call(func, padded, first.add(pose), found);
      return regions.at(found, rt.equipment.topology.count("Cell"));
    };
  }
}
