/** What a host must know to hear a build that was made for tracing. */
import { PROBING, type Probe, Probes } from "../runtime/index.js";
import type { Built } from "./build.js";

export type { Probe };

export const probingOf = ({ rt }: Built) => ({ ...PROBING, probes: rt.use(Probes).all });

export type Probing = ReturnType<typeof probingOf>;
