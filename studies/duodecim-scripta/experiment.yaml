format: astragal-experiment
version: 1
title: "Duodecim Scripta: does stacking everything win?"
seed: 1
agents: [random, stacker, auto:iterations=64]
effort: 0.42
maxMoves: 800
variants:
  - { game: duodecim-scripta, ruleset: "Stacks, No Limit" }
  - { game: duodecim-scripta, ruleset: Stacks of Five }
  - { game: duodecim-scripta, ruleset: Stacks of Three }
  - { game: duodecim-scripta, ruleset: Stacks of Two }
  - { game: duodecim-scripta, ruleset: Murray }
