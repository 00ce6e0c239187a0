/** The overview of a sweep: plots along each varied number, and a table that sorts without a script. */
import type { Comparison } from "../result.js";
import { numbersIn, sweepColumns, sweepTable } from "../sweep.js";
import { cell, type Html, html, note, section } from "./markup.js";
import { along } from "./plots.js";

export const MOST_COLUMNS = 9;

/** Each row holds its place under each column's order, and the style sheet picks that of the checked heading. */
function sortable(comparison: Comparison): Html {
  const { corner, columns, rows, keys } = sweepTable(comparison);
  const places = [rows.map((_, i) => -i), ...keys].map((key) => {
    const order = [...key.keys()].sort((a, b) => key[b] - key[a]);
    return rows.map((_, row) => order.indexOf(row));
  });
  const heads = [corner, ...columns].map(
    (title, i) =>
      html`<th scope="col"><label><input type="radio" name="sort" ${i === 0 && "checked"}> ${title}</label></th>`,
  );
  const body = rows.map(
    ({ title, cells }, row) =>
      html`<tr style="${places.map((place, i) => `--by${i + 1}:${place[row]};`)}"><th scope="row">${title}</th>${cells.map(cell)}</tr>`,
  );
  return html`<div class="sweep"><label class="aside"><input type="checkbox"> In reverse</label>
    <div class="figures" tabindex="0" role="group" aria-label="All sets of rules"><table style="--columns:${columns.length}">
    <thead><tr>${heads}</tr></thead><tbody>${body}</tbody></table></div></div>`;
}

export function sweepBody(comparison: Comparison, level: number): Html {
  const { analyses } = comparison;
  const plots = numbersIn(comparison).flatMap((name) => {
    const values = analyses.map(({ varied }) => Number(varied?.[name]));
    return sweepColumns(comparison).map(({ title, ...column }) => along(title, name, values, column));
  });
  const basis = `With ${analyses[0].agents.at(-1)?.name} in every seat.`;
  return html`${[
    plots.length > 0 &&
      section(
        level,
        "Along each number",
        note(`${basis} Each dot is one set of rules.`),
        html`<div class="row">${plots}</div>`,
      ),
    section(level, "All sets of rules", note(`${basis} Choose a heading to sort by it.`), sortable(comparison)),
  ]}`;
}
