import type { Runtime } from "../runtime.js";
import type { Field } from "./layout.js";

/** The numbers that the rules keep for themselves. Repetition rules compare only the one without a name. */
export class Variables {
  readonly unnamed: Field;

  constructor(private readonly rt: Runtime) {
    this.unnamed = rt.layout.field("var", { role: "position", initial: -1 });
  }

  named(name: string | undefined): Field {
    if (name === undefined) return this.unnamed;
    const key = `var "${name}"`;
    return this.rt.memo(key, () => this.rt.layout.field(key, { role: "rules", initial: -1 }));
  }
}
