/* Hides the differences between releases of wasm2c, for a module that was translated with --module-name=game. */
#include "game.h"
#include "wasm-rt-impl.h"

#ifdef WASM_RT_USE_MMAP /* wabt 1.0.33 and later */
#include "wasm-rt-exceptions.h"
typedef w2c_game Game;
#define CALL(name, game, ...) w2c_game_##name(game, ##__VA_ARGS__)
#define OPEN(game) (wasm_rt_init(), wasm2c_game_instantiate(game))
#else
typedef Z_game_instance_t Game;
#define CALL(name, game, ...) Z_gameZ_##name(game, ##__VA_ARGS__)
#define OPEN(game) (wasm_rt_init(), Z_game_init_module(), Z_game_instantiate(game))
#endif

/* wasm2c declares whole numbers unsigned, and a refusal is negative. */
#define ASK(...) ((int32_t)CALL(__VA_ARGS__))
#define BUFFER(game) ((void *)(CALL(memory, game)->data + CALL(buffer, game)))
