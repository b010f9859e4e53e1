import { capitalize, count } from "../../base/text.ts";
import type { Item } from "../../register/items.ts";
import { priorityOfScore } from "../../register/scale.ts";
import { PRIORITIES, scoreOf } from "../../register/workflow.ts";
import { type Html, html } from "../../reply/html.ts";
import type { Figures } from "./figures.ts";
import { number } from "./wording.ts";

const SCALE = [1, 2, 3, 4, 5];
const REFS_IN_A_CELL = 2;
const REFS_IN_A_BAND = 6;

export function heatMap(figures: Figures): Html {
  const risks = figures.risks.map(({ item }) => item);
  const cell = (likelihood: number, impact: number) => {
    const here = risks.filter((risk) => risk.likelihood === likelihood && risk.impact === impact);
    const refs = here.length <= REFS_IN_A_CELL && html`<small>${showRefs(here, REFS_IN_A_CELL)}</small>`;
    const content = here.length > 0 && html`<b>${number(here.length)}</b> ${refs}`;
    return html`<td class="${priorityOfScore(likelihood * impact, figures.scope.method.scale)}${content ? "" : " vacant"}">${content}</td>`;
  };
  const rows = SCALE.toReversed().map(
    (likelihood) => html`<tr>
      ${likelihood === SCALE.length && html`<th rowspan="5" class="axis"><span>Likelihood</span></th>`}
      <th scope="row">${likelihood}</th>${SCALE.map((impact) => cell(likelihood, impact))}
    </tr>`,
  );
  const unscored = risks.filter((risk) => scoreOf(risk) === null).length;
  return html`<table class="heat" aria-label="Open risks by likelihood and impact">
    <colgroup><col span="2" class="edge"><col span="5"></colgroup>
    ${rows}
    <tr><th colspan="2"></th>${SCALE.map((impact) => html`<th scope="col">${impact}</th>`)}</tr>
    <tr><th colspan="2"></th><th colspan="5">Impact</th></tr>
  </table>
  ${unscored > 0 && html`<p class="quiet">${count(unscored, "open risk is", "open risks are")} unscored, and not on the map.</p>`}`;
}

/** What an external audience gets in place of the heat map, since scores stay inside. */
export function priorityBands(figures: Figures): Html {
  const risks = figures.risks.map(({ item }) => item);
  const rows = [...PRIORITIES.toReversed(), null].map((priority) => {
    const here = risks.filter((risk) => risk.priority === priority);
    if (here.length === 0 && (priority === null || priority === "critical")) return false;
    return html`<tr>
      <th scope="row" class="${priority ?? "unrated"}">${capitalize(priority ?? "unrated")}</th>
      <td class="figure"><b>${number(here.length)}</b></td><td>${showRefs(here, REFS_IN_A_BAND)}</td>
    </tr>`;
  });
  return html`<table class="bands">${rows}</table>`;
}

function showRefs(risks: Item[], most: number): Html {
  const refs = risks.slice(0, most).map(({ ref }) => html`<span class="ref">${ref}</span> `);
  return html`${refs}${risks.length > most && `and ${number(risks.length - most)} more`}`;
}
