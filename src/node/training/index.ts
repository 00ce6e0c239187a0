export { withCrew } from "./crew.js";
export { blamingModel, DISK_CACHE, modelKind, readModel } from "./models.js";
