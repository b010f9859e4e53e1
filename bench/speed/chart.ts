import { type Figure, show } from "./figures.ts";
import { BOTS } from "./stage.ts";

const COLOURS = { "qri-bot": "#1f6feb", peer: "#6e7781", "tuned peer": "#afb8c1" };
const [PANEL_WIDTH, PANEL_HEIGHT, MARGIN] = [420, 112, 20];
const [LABEL_WIDTH, LONGEST_BAR, BAR_STEP] = [78, 250, 22];

/** A panel of bars for each figure that all three bots have, each on its own scale from zero. */
export function chart(figures: Figure[], caption: string): string {
  const compared = figures.filter(({ values, unit }) => values.peer !== undefined && unit !== "");
  const width = 2 * PANEL_WIDTH + MARGIN;
  const height = Math.ceil(compared.length / 2) * PANEL_HEIGHT + 2 * MARGIN + 8;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" role="img"`,
    ' font-family="Helvetica, Arial, sans-serif" font-size="13" fill="#1f2328">',
    "<title>qri-bot beside its peer</title>",
    `<rect width="${width}" height="${height}" fill="#fff"/>`,
    ...compared.map(panel),
    `<text x="${MARGIN}" y="${height - 16}" font-size="12" fill="#57606a">${caption}</text>`,
    "</svg>\n",
  ].join("\n");
}

function panel({ measure, unit, values }: Figure, index: number): string {
  const longest = Math.max(...Object.values(values));
  const bars = BOTS.map((bot, row) => {
    const value = values[bot] ?? 0;
    const [y, length] = [24 + row * BAR_STEP, Math.round((value / longest) * LONGEST_BAR)];
    return `<text y="${y + 13}">${bot}</text>
<rect x="${LABEL_WIDTH}" y="${y}" width="${length}" height="17" fill="${COLOURS[bot]}"/>
<text x="${LABEL_WIDTH + length + 6}" y="${y + 13}">${show(value)}</text>`;
  });
  const [x, y] = [MARGIN + (index % 2) * PANEL_WIDTH, MARGIN + Math.floor(index / 2) * PANEL_HEIGHT];
  const scale = unit.endsWith("a second") ? `${unit}, more is better` : unit;
  return `<g transform="translate(${x} ${y})">
<text y="13"><tspan font-weight="bold">${measure}</tspan><tspan fill="#57606a"> (${scale})</tspan></text>
${bars.join("\n")}
</g>`;
}
