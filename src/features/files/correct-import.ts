import { Refusal } from "../../base/errors.ts";
import { identityKey } from "../../base/place.ts";
import { capitalize, clip } from "../../base/text.ts";
import { type Effect, say } from "../../bot/effects.ts";
import type { Turn } from "../../bot/turn.ts";
import { TYPES } from "../../register/workflow.ts";
import type { Input } from "../../reply/form.ts";
import { notice } from "../../reply/reply.ts";
import { targetLabel } from "../../sheets/columns.ts";
import type { Report } from "../../sheets/import/report.ts";
import { type Correction, DATE_ORDERS, USES } from "../../sheets/options.ts";
import { withdraw } from "../proposals/proposal-card.ts";
import { correctButton, Previewed, previewButton, titleColumnButton } from "./buttons.ts";
import { asImporter, preview } from "./preview.ts";
import { Attempt, loadUpload } from "./uploads.ts";

/** Teams takes a form of about this many choices. */
const MOST_CHOICES = 180;
const ORDINALS = ["First", "Second", "Third"];
/** A form must be answered within Slack's three seconds, so a larger file is read after one more press. */
const READ_AT_ONCE_BYTES = 100_000;

export const correctImport = correctButton.handle({
  state: Previewed,
  async open(turn, state) {
    await asImporter(turn);
    const { type, dateOrder } = state.attempt.options;
    const columns = columnsOf(state.tables)
      .slice(0, MOST_CHOICES)
      .map(({ label }, index) => ({ label, value: String(index) }));
    const uses = USES.map((use) => ({ label: useLabel(use), value: use }));
    const length =
      columns.length > 0 ? Math.min(ORDINALS.length, Math.floor(MOST_CHOICES / columns.length)) : 0;
    const pairs = Array.from({ length }, (_, index): Input[] => [
      {
        kind: "choice",
        name: `column${index}`,
        label: `${ORDINALS[index]} column`,
        choices: columns,
      },
      { kind: "choice", name: `use${index}`, label: `${ORDINALS[index]} column becomes`, choices: uses },
    ]);
    const types = TYPES.map((value) => ({ label: `${capitalize(value)}s`, value }));
    const orders = [
      { label: "Day first (3/4 is 3 April)", value: "dmy" },
      { label: "Month first (3/4 is March 4)", value: "mdy" },
    ];
    const inputs: Input[] = [
      ...pairs.flat(),
      { kind: "choice", name: "type", label: "Rows that state no type are", choices: types, value: type },
      { kind: "choice", name: "dateOrder", label: "Dates", choices: orders, value: dateOrder },
    ];
    return {
      title: "Correct the import",
      intro: "Choose the columns that were read wrongly, and leave the rest empty.",
      inputs,
      submitLabel: "Preview",
      state,
    };
  },
  async submit(turn, { attempt, tables }, values) {
    const columns = columnsOf(tables);
    let corrections = attempt.options.corrections ?? [];
    for (let index = 0; index < ORDINALS.length; index++) {
      const column = columns[Number(values[`column${index}`])]?.column;
      const use = USES.find((one) => one === values[`use${index}`]);
      if (column && !use) throw new Refusal("Choose what this column becomes.", `use${index}`);
      if (use && !column) throw new Refusal("Choose a column.", `column${index}`);
      if (column && use) corrections = withCorrection(corrections, { column, use });
    }
    const type = TYPES.find((one) => one === values.type);
    const dateOrder = DATE_ORDERS.find((one) => one === values.dateOrder);
    return previewAgain(turn, { ...attempt, options: { ...attempt.options, corrections, type, dateOrder } });
  },
});

/** For a file whose headers are all unknown. */
export const nameTitleColumn = titleColumnButton.handle({
  state: Attempt,
  async open(turn, state) {
    await asImporter(turn);
    const inputs: Input[] = [
      { kind: "line", name: "header", label: "Header of the column of titles", required: true },
    ];
    return { title: "Find the table", inputs, submitLabel: "Preview", state };
  },
  submit(turn, attempt, { header = "" }) {
    const corrections: Correction[] = [{ column: String(header), use: "title" }];
    return previewAgain(turn, { ...attempt, options: { ...attempt.options, corrections } });
  },
});

function columnsOf(tables: Report["tables"]) {
  return tables.flatMap(({ sheet, columns }) =>
    columns.map(({ letter, header, use }) => {
      const where = tables.length > 1 && sheet ? `${clip(sheet, 16, "…")} ${letter}` : letter;
      const now = use === "keep" || use === "derived" ? "" : ` → ${targetLabel(use).toLowerCase()}`;
      return { column: `${sheet ?? ""}!${header}`, label: `${where}: ${clip(header, 32, "…")}${now}` };
    }),
  );
}

function useLabel(use: Correction["use"]): string {
  return use === "keep" ? "No field: keep it as it is" : targetLabel(use);
}

/** A later word on a column, or on a field of the same sheet, replaces an earlier one. */
function withCorrection(earlier: Correction[], next: Correction): Correction[] {
  const sheetOf = ({ column }: Correction) => column.split("!", 1)[0];
  const exclusive = next.use !== "keep" && next.use !== "notes";
  const rivals = (one: Correction) => exclusive && one.use === next.use && sheetOf(one) === sheetOf(next);
  return [...earlier.filter((one) => one.column !== next.column && !rivals(one)), next];
}

async function previewAgain(asked: Turn, attempt: Attempt): Promise<Effect[]> {
  const turn = await asImporter(asked);
  const upload = await loadUpload(turn, turn.scope.project.id, attempt.uploadId);
  if (upload.bytes.length <= READ_AT_ONCE_BYTES) return preview(turn, upload, attempt);
  const button = previewButton.button("Preview", attempt, {
    only: identityKey(turn.actor),
    style: "primary",
  });
  return [
    ...(attempt.replaces ? [withdraw(turn, attempt.replaces, "replaced")] : []),
    say(turn, notice(`I have your corrections to ${upload.name}.`, button)),
  ];
}
