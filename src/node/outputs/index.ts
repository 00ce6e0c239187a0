export { DRAWING, FIGURES, MODULE, REPORT, receipted, SHAPES, unchanging } from "./kinds.js";
export {
  checkDistinct,
  checkTargets,
  type OutputKind,
  type Permission,
  type Target,
  writeOutputs,
} from "./overwrite.js";
