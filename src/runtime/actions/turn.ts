import type { Int } from "../../ir/index.js";
import { Repetition } from "../state/repetition.js";
import { Turn } from "../state/turn.js";
import { action } from "./action.js";

export const pass = action({ name: "pass", apply: () => undefined });

export const setNext = action<{ player: Int }>({
  name: "next player",
  apply(rt, { player }) {
    const turn = rt.use(Turn);
    turn.next.set(player);
    turn.nextWasSet.set(1);
  },
  describe: ({ player }) => ({ kind: "next", detail: player }),
});

export const storePosition = action({ name: "remember position", apply: (rt) => rt.use(Repetition).store() });
