import { type Int, ir } from "../../ir/index.js";
import type { Runtime } from "../runtime.js";
import { type IntList, listOf } from "../sets/int-list.js";
import type { Field } from "./layout.js";

const SPARE_PLACES = 128;

/** Lists of numbers in the order in which they were remembered, one without a name and any number with one. */
export class Remembered {
  readonly capacity: number;

  constructor(private readonly rt: Runtime) {
    this.capacity = SPARE_PLACES + 2 * rt.equipment.allSites;
  }

  values(name: string | undefined): IntList {
    const field = this.field(name);
    return listOf(field.get().within(0, this.capacity), (place) => field.get(ir.int(place).add(1)));
  }

  add(name: string | undefined, value: Int): void {
    const { rt, capacity } = this;
    const field = this.field(name);
    const given = ir.hold(value);
    field.maintain(() => {
      const length = field.get().add(1);
      rt.failIf(length.gt(capacity), "limit/remembered", `a list of remembered values holds more than ${capacity}`);
      field.set(given, length);
      field.set(length);
    });
  }

  /** Takes out the earliest of the values that equal this one. */
  remove(name: string | undefined, value: Int): void {
    const field = this.field(name);
    const given = ir.hold(value);
    field.maintain(() => {
      const length = field.get();
      ir.range(1, length.add(1), (place, loop) =>
        ir.when(field.get(place).eq(given), () => {
          ir.range(place, length, (gap) => field.set(field.get(gap.add(1)), gap));
          // Equal lists must be equal in memory, since that is what is hashed.
          field.set(0, length);
          field.set(length.sub(1));
          loop.break();
        }),
      );
    });
  }

  /** The length of a list, followed by its values. */
  private field(name: string | undefined): Field {
    const key = name === undefined ? "remembered" : `remembered "${name}"`;
    return this.rt.memo(key, () => this.rt.layout.field(key, { role: "rules", length: this.capacity + 1 }));
  }
}
