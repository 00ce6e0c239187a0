// An agent that plays random games after each move, and takes the move that wins most.
//
//     astragal tournament tapatan --agents examples/agent.mjs,random
//
// docs/tournaments.md describes the view and the setting.

export async function choose(view, { random }) {
  const world = await view.sample();
  let best = { move: undefined, points: -1 };
  for (const move of view.legalMoves()) {
    const match = world.clone();
    match.play(move);
    const { wins, draws } = match.playouts({ count: 20, seed: Math.floor(random() * 2 ** 32) });
    const points = wins[view.player - 1] + draws / 2;
    if (points > best.points) best = { move, points };
  }
  return best.move;
}
