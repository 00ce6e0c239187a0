/*
 * Plays one match of any game from C, choosing each move by random playouts. See docs/standalone.md.
 * It looks at the whole state, so in a game with secrets it cheats.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "standalone.h"

static Game game;

static int best_move(int seed) {
  int mover = ASK(mover, &game), moves = ASK(legal_moves, &game), size = ASK(save_state, &game), best = 0;
  void *state = memcpy(malloc(size), BUFFER(&game), size);
  int64_t most = -1;
  for (int move = 0; move < moves; move++) {
    ASK(reseed, &game, rand()); /* Otherwise it would see the dice to come. */
    ASK(play, &game, move);
    ASK(playouts, &game, seed, 4);
    const int64_t *tally = BUFFER(&game); /* Moves, draws, then the wins of each side. */
    int64_t points = tally[1] + 2 * tally[1 + mover];
    if (points > most) most = points, best = move;
    memcpy(BUFFER(&game), state, size);
    ASK(load_state, &game, size);
  }
  free(state);
  return best;
}

int main(int argc, char **argv) {
  int seed = argc > 1 ? atoi(argv[1]) : 1;
  OPEN(&game);
  if (wasm_rt_impl_try() != WASM_RT_TRAP_NONE) {
    ASK(error_text, &game);
    fprintf(stderr, "Error %d. %s\n", ASK(error, &game), (char *)BUFFER(&game));
    return 1;
  }
  if (ASK(version, &game) != 1) return 1;

  ASK(reset, &game, seed);
  for (int ply = 0; !ASK(is_over, &game); ply++) {
    int move = best_move(ply);
    ASK(notation, &game, move);
    puts(BUFFER(&game));
    ASK(play, &game, move);
  }
  for (int side = 1; side <= ASK(players, &game); side++) printf("P%d ranks %g\n", side, CALL(rank, &game, side));
  return 0;
}
