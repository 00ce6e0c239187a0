import type { Command } from "commander";
import type { Game } from "../../engine/index.js";
import { capital } from "../../language/index.js";
import { withGame } from "../../node/index.js";
import { visibleKinds } from "../../render/index.js";
import { counted, flow, indent, sections, table, wrap } from "../../render/words/index.js";
import { type ChoiceFlags, choiceOf, gameCommand, withExamples } from "../flags.js";
import { report, type Terminal } from "../terminal.js";

export function addInfo(program: Command, terminal: Terminal): void {
  const command = gameCommand(program, "info", "show a game's players, board, pieces, options, rulesets and metadata");
  withExamples(command, "astragal info tablut", "astragal info les-pendus --ruleset five --json");
  command.action(async (name: string, flags: ChoiceFlags & { json?: boolean }) => {
    await withGame(name, choiceOf(flags), (game) => report(terminal, flags, describe(game), inWords));
  });
}

function describe({ name, players, equipment, source }: Game) {
  const { topology, use, containers, tracks, pieces } = equipment;
  const { other: _, ...metadata } = source.metadata.info;
  return {
    name,
    players,
    board: {
      use,
      cells: topology.count("Cell"),
      vertices: topology.count("Vertex"),
      edges: topology.count("Edge"),
      tracks: tracks.map((track) => track.name),
    },
    hands: containers.filter(({ form }) => form === "hand").map(({ owner, size }) => ({ owner, size })),
    dice: pieces.filter(({ form }) => form === "die").map(({ faces = [] }) => faces),
    pieces: visibleKinds(equipment).map(({ name, owner }) => ({ name, owner })),
    options: source.options,
    rulesets: source.rulesets.map((ruleset) => ({ ...ruleset, isChosen: ruleset.heading === source.ruleset })),
    metadata,
  };
}

const star = (isChosen: boolean) => (isChosen ? "*" : " ");
const SITES = { Cell: "cells", Vertex: "vertices", Edge: "edges" };

function inWords({
  name,
  players,
  board,
  hands,
  dice,
  pieces,
  options,
  rulesets,
  metadata,
}: ReturnType<typeof describe>) {
  const sizes = [
    counted(board.cells, "cell"),
    counted(board.vertices, "vertex", "vertices"),
    counted(board.edges, "edge"),
  ];
  const facts = [
    ["Players", String(players)],
    ["Board", `${sizes.join(", ")}; played on ${SITES[board.use]}`],
    ["Tracks", board.tracks.join(", ")],
    ["Hands", hands.map(({ size }) => counted(size, "site")).join(", ")],
    ["Dice", dice.map((faces) => `{${faces.join(" ")}}`).join(" ")],
  ];
  const { aliases, ...texts } = metadata;
  const details = sections({
    Pieces: flow(pieces.map((piece) => piece.name)),
    "Options (* in force)": options
      .flatMap(({ items }) => items)
      .map(({ id, isChosen, description }) =>
        `${star(isChosen)} ${id}\n${indent(indent(wrap(description, 92)))}`.trimEnd(),
      )
      .join("\n"),
    "Rulesets (* in force)": rulesets
      .map(
        ({ heading, isChosen, playable }) => `${star(isChosen)} ${heading}${playable ? "" : ": no rules to play by"}`,
      )
      .join("\n"),
    "Also called": aliases.join(", "),
    ...Object.fromEntries(Object.entries(texts).map(([key, text]) => [capital(key), wrap(text)])),
  });
  return `${name}\n${indent(table(facts.filter(([, value]) => value)))}\n\n${details}`.trimEnd();
}
