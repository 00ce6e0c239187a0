export { AGENT_NAMES, type Agent, type AgentName, type AgentOptions, createAgent } from "./agent.js";
export { limitsOf } from "./limits.js";
export { isAboutShapes } from "./methods.js";
export { randomPlayer } from "./random-player.js";
export { breathe, type MoveReport, type Report } from "./search.js";
export { Simulator } from "./simulator.js";
export { type Solution, type SolveOptions, solve, UnsolvableError, type Value } from "./solver/solve.js";
