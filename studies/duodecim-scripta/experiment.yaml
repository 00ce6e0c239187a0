format: astragal-experiment
version: 1
title: "Duodecim Scripta: does stacking everything win?"
seed: 1
agents: [random, auto:iterations=8, stacker, auto:iterations=64]
count: 400
training: 4000000
maxMoves: 800
variants:
  - { game: duodecim-scripta, ruleset: "Stacks, No Limit" }
  - { game: duodecim-scripta, ruleset: Stacks of Five }
  - { game: duodecim-scripta, ruleset: Stacks of Three }
  - { game: duodecim-scripta, ruleset: Stacks of Two }
  - { game: duodecim-scripta, ruleset: Murray }
