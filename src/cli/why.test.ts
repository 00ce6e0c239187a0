import { expect, it } from "vitest";
import { call, json } from "./terminal.test-support.js";

it("says why a move is illegal, and what an expression comes to", async () => {
  const { isLegal, reasons } = await json("why", "tablut", "--after", "D1-D4", "E4-C4");
  expect([isLegal, reasons[0].steps[0].text, reasons[0].steps[0].values]).toEqual([
    false,
    "(is Empty (between))",
    expect.arrayContaining(["(between) = D4"]),
  ]);
  expect(await json("why", "tablut", "(sites Centre)")).toMatchObject({ kind: "sites", sites: ["E5"] });
  expect(await call(["why", "tablut", "(sites Emtpy)"])).toMatchObject({ code: 1 });
});
