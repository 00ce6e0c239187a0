/** Slides, hops and shots for rejection sampling, which draws one candidate and so needs only one ray tried. */

import { ir } from "../../ir/index.js";
import { forEachHopRadial, forEachLanding, offerSlide, slideAlongRadials, slideOnto } from "../../ludemes/index.js";
import { override } from "../fast-path.js";
import { pickerOf } from "../sampling/strategy-sink.js";
import { passageOf } from "./journeys.js";
import { pickRay } from "./rays.js";

export const oneSlide = override(slideAlongRadials, (plain, g, slide, directions, level) => {
  const { out, start, min, max, to } = slide;
  const picker = pickerOf(out);
  if (!picker) return plain(g, slide, directions, level);
  if (max.max < 1) return;
  const { passable, ending } = passageOf(g, slide);
  const reach = { least: Math.max(1, min.min), most: Math.min(max.max, g.board.count(start.type)) };
  pickRay(g, picker, start, directions, { ...reach, passable, ending }, ({ radial, distance, isClear }) =>
    ir.block(({ break: leave }) => {
      ir.unless(min.le(distance).and(distance.le(max)), leave);
      if (!isClear || !passable?.exact || to?.if)
        ir.range(1, distance, (before) => ir.when(slideOnto(slide, radial, before, leave).stops, leave));
      offerSlide(slide, radial, { ...slideOnto(slide, radial, distance, leave), level });
    }),
  );
});

export const oneHop = override(forEachHopRadial, (plain, g, ways, out, body) => {
  const picker = pickerOf(out);
  if (!picker) return plain(g, ways, out, body);
  const { start, directions, least, most, hurdles } = ways;
  // A longer hop can land on several sites of one radial, and a candidate stands for at most one move.
  if (least !== 2 || most !== 2 || hurdles.min !== 1) return picker.refuse();
  pickRay(g, picker, start, directions, { least, most }, ({ radial }) => ir.block((exit) => body(radial, exit.break)));
});

export const oneShot = override(forEachLanding, (plain, g, start, directions, out, land) => {
  const picker = pickerOf(out);
  if (!picker?.target) return plain(g, start, directions, out, land);
  pickRay(g, picker, start, directions, {}, ({ radial, distance }) =>
    ir.block((exit) => land(radial, distance, exit.break)),
  );
});
