/** Inlining, which the emitter does on the bytes of the finished module. */
import { FastPath } from "./fast-path.js";

export const INLINING = new FastPath("small and busy functions are inlined");
