/**
 * Incremental views of the pieces. A mirror holds them in another form, in derived fields, so that some question about
 * them is cheap. It observes every change, however late in compiling a rule comes to need it.
 */
import { Need } from "../../ir/index.js";
import { notify, type PieceObserver } from "../../runtime/index.js";
import { override } from "../fast-path.js";

export class Mirrors {
  private readonly mirrors: PieceObserver[] = [];
  /** One for each mirror, and one for the next that may come. */
  private readonly needs = [new Need()];

  add(mirror: PieceObserver): void {
    this.needs.push(new Need());
    this.needs[this.mirrors.push(mirror) - 1].want();
  }

  /** Builds `work` here for every mirror, present or to come. It must not jump out. */
  tell(work: (mirror: PieceObserver) => void, first = 0): void {
    this.needs[first].ifWanted(() => {
      work(this.mirrors[first]);
      this.tell(work, first + 1);
    });
  }
}

export const mirroring = override(notify, (_, rt, change) => rt.use(Mirrors).tell(change));
