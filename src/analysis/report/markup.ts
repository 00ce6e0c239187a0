/** HTML in which whatever is put into a template stays text, unless it is `Html` itself. */

import type { Cell, Table } from "../tables.js";
import { countText } from "../wording.js";

export class Html {
  constructor(readonly text: string) {}
}

type Part = Html | string | number | false | undefined | readonly Part[];

function textOf(part: Part): string {
  if (part instanceof Html) return part.text;
  if (typeof part === "object") return part.map(textOf).join("");
  return part === false || part === undefined ? "" : String(part).replace(/[&<>"']/g, (c) => `&#${c.charCodeAt(0)};`);
}

export const html = (strings: TemplateStringsArray, ...parts: readonly Part[]): Html =>
  new Html(strings.map((string, i) => string.replace(/\n\s*/g, "\n") + textOf(parts[i])).join(""));

export const section = (level: number, title: string, ...content: readonly Part[]): Html =>
  html`<div class="part"><h${level}>${title}</h${level}>${content}</div>`;

export const note = (text: string): Html => html`<p class="aside">${text}</p>`;

export const folded = (summary: Part, ...content: readonly Part[]): Html =>
  html`<details><summary>${summary}</summary>${content}</details>`;

export function cell(found: Cell | undefined): Html {
  if (!found) return html`<td class="aside">–</td>`;
  const { value, interval, n, change } = found;
  const sample = n === undefined ? "" : `, n = ${countText(n)}`;
  const gap =
    change &&
    (change.couldBeChance
      ? html`<small class="change">${change.value} (${change.interval})</small>`
      : html`<strong class="change">${change.value} (${change.interval})</strong>`);
  return html`<td>${value}${interval && html` <small>${interval}${sample}</small>`}${gap}</td>`;
}

export function table({ corner, columns, rows }: Table, caption: string): Html {
  const body = rows.map(
    ({ title, meaning, code, cells }) =>
      html`<tr><th scope="row" ${meaning ? html`title="${meaning}"` : ""}>${title} ${code && html`<code>${code}</code>`}</th>${cells.map(cell)}</tr>`,
  );
  return html`<div class="figures" tabindex="0" role="group" aria-label="${caption}"><table>
    <thead><tr><th scope="col">${corner}</th>${columns.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
    <tbody>${body}</tbody></table></div>`;
}
