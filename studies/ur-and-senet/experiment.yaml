format: astragal-experiment
version: 1
title: "Ur and Senet: how long, and how much skill?"
seed: 1
agents: [random, auto:iterations=8, auto:iterations=32]
count: 400
training: 4000000
maxMoves: 1500
variants:
  - { game: royal-game-of-ur, ruleset: Finkel, label: "Ur, Finkel" }
  - { game: royal-game-of-ur, ruleset: Masters, label: "Ur, Masters" }
  - { game: royal-game-of-ur, ruleset: Bell, label: "Ur, Bell" }
  - { game: royal-game-of-ur, ruleset: Murray, label: "Ur, Murray" }
  - { game: senet, ruleset: "Kendall, Sticks", label: "Senet, Kendall" }
  - { game: senet, ruleset: "Bell, Capturing", label: "Senet, Bell capturing" }
  - { game: senet, ruleset: "Bell, Popular", label: "Senet, Bell popular" }
