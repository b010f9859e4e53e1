import { createHash } from "node:crypto";
import { z } from "zod";
import { Refusal } from "../../base/errors.ts";
import { allOf, capitalize, clip } from "../../base/text.ts";
import type { DraftKind } from "../../bot/context.ts";
import type { Scope } from "../../register/scope.ts";
import { type Block, type Button, note, text } from "../../reply/reply.ts";
import { applyImport } from "../../sheets/import/apply.ts";
import type { Plan } from "../../sheets/import/plan.ts";
import {
  describeColumns,
  describeCounts,
  describeSkipped,
  describeTable,
  Report,
  reportOf,
  some,
} from "../../sheets/import/report.ts";
import { DATE_ORDERS } from "../../sheets/options.ts";
import { removeUpload } from "../../sheets/uploads.ts";
import { requesterOnly } from "../proposals/proposal-card.ts";
import { correctButton, reportButton } from "./buttons.ts";
import { Attempt, loadUpload, readUpload } from "./uploads.ts";

/** The rows stay in the uploaded file. The draft holds what the card shows, and a hash of what it promised. */
const ImportDraft = Attempt.omit({ replaces: true }).extend({
  kind: z.literal("import"),
  file: z.string(),
  projectDateOrder: z.enum(DATE_ORDERS),
  changes: z.number(),
  signature: z.string(),
  counts: z.string(),
  parts: z.array(z.object({ title: z.string(), text: z.string() })),
  tables: Report.shape.tables,
});
type ImportDraft = z.infer<typeof ImportDraft>;

// A card must stay within what both platforms take. The full report is a button away.
const TABLES_SHOWN = 5;
const LINES_SHOWN = 6;
const LINE_CHARS = 240;
const COLUMNS_CHARS = 600;
const REFS_KEPT = 50;

export function draftOf(plan: Plan, { uploadId, options }: Attempt, { project }: Scope): ImportDraft {
  const report = reportOf(plan);
  const lines = (all: string[]) => {
    const shown = all.slice(0, LINES_SHOWN).map((line) => clip(line, LINE_CHARS, "…"));
    return [...shown, ...(all.length > shown.length ? [`And ${all.length - shown.length} more.`] : [])].join(
      "\n",
    );
  };
  const titles = plan.steps
    .flatMap(({ change }) => (change.kind === "create" ? change.values.title : []))
    .slice(0, 3);
  const columns = report.tables.slice(0, TABLES_SHOWN).map((table) => ({
    title: describeTable(table),
    text: describeColumns(table)
      .map((line) => clip(line, COLUMNS_CHARS, "…"))
      .join("\n"),
  }));
  const parts = [
    { title: "First new items", text: lines(titles.map((title) => clip(title, 100, "…"))) },
    { title: "Updates", text: lines(report.updates.map(({ ref, fields }) => `${ref}: ${allOf(fields)}`)) },
    ...columns,
    { title: "New contacts", text: lines([some(report.new_contacts)]) },
    { title: "New sections", text: lines([some(report.new_sections)]) },
    { title: "Warnings", text: lines(report.warnings) },
    { title: "Not imported", text: lines(describeSkipped(report.skipped)) },
  ];
  return {
    kind: "import",
    uploadId,
    options,
    file: plan.file,
    projectDateOrder: project.dateOrder,
    changes: plan.steps.length,
    signature: signatureOf(plan),
    counts: describeCounts(report),
    parts: parts.filter((part) => part.text),
    tables: report.tables,
  };
}

/** Which rows are written, and over which version of which item. */
function signatureOf({ steps, names }: Plan): string {
  const hash = createHash("sha256").update(`${names.newContacts.length} ${names.newSections.length}`);
  for (const { match, change } of steps) {
    hash.update(match.fingerprint + (change.kind === "update" ? `${change.ref} ${change.version}` : ""));
  }
  return hash.digest("base64url");
}

export function importBlocks({ counts, parts }: ImportDraft): Block[] {
  return [
    text(`${capitalize(counts)}.`),
    ...parts.map((part) => note({ bold: part.title }, `\n${part.text}`)),
  ];
}

export function importButtons(draft: ImportDraft, only: { only: string }, replaces?: string): Button[] {
  const attempt = { uploadId: draft.uploadId, options: draft.options, replaces };
  return [
    correctButton.button("Edit", { attempt, tables: draft.tables }, only),
    reportButton.button("Full report", attempt, only),
  ];
}

export const importDraft: DraftKind = {
  kind: "import",
  title: ({ draft }) => `Import of ${clip(ImportDraft.parse(draft).file, 80, "…")}`,
  preview: (_services, { draft }) => importBlocks(ImportDraft.parse(draft)),
  buttons: (_services, proposal) =>
    importButtons(ImportDraft.parse(proposal.draft), requesterOnly(proposal), proposal.id),
  async prepare(context, proposal) {
    const draft = ImportDraft.parse(proposal.draft);
    const upload = await loadUpload(context, proposal.projectId, draft.uploadId);
    const reading = await readUpload(context, upload, draft.options, draft.projectDateOrder);
    function check(plan: Plan): void {
      if (signatureOf(plan) === draft.signature) return;
      throw new Refusal("The register has changed since this preview. Press Edit for a new one.");
    }
    return async (db, scope) => {
      const { written } = await applyImport(db, scope, {
        file: upload.name,
        reading,
        proposalId: proposal.id,
        check,
      });
      await removeUpload(db, upload.id);
      // Nobody is told "this was assigned to you" once for each row of an old register.
      return { refs: written.slice(0, REFS_KEPT).map(({ ref }) => ref), written: [] };
    };
  },
};
