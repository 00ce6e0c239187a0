import { append, at, cursor } from "./cursor.js";
import type { Block } from "./nodes.js";

/**
 * Something that a game may turn out not to use, such as a part of the state that no rule reads. The code that keeps it
 * up is built only if it is wanted, however late that becomes known.
 */
export class Need {
  private waiting: (() => void)[] = [];
  private isWanted = false;

  /** Final only once the module is finished. */
  get wanted(): boolean {
    return this.isWanted;
  }

  want(): void {
    if (this.isWanted) return;
    this.isWanted = true;
    for (const resume of this.waiting.splice(0)) resume();
  }

  /** Builds `work` at this point if it is ever wanted. It may set variables, but must not jump out or yield values. */
  ifWanted(work: () => void): void {
    const block: Block = [];
    append({ kind: "group", body: block });
    const place = { ...cursor(), block, cleanups: [] };
    const resume = () => place.module.later(() => at(place, work));
    if (this.isWanted) resume();
    else this.waiting.push(resume);
  }
}
