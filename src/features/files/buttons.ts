// A preview offers these, and each leads back to a preview, so they are declared apart from their handlers.
import { z } from "zod";
import { declareButton, declareForm } from "../../bot/feature.ts";
import { Report } from "../../sheets/import/report.ts";
import { Attempt } from "./uploads.ts";

export const Previewed = z.object({ attempt: Attempt, tables: Report.shape.tables });

export const previewButton = declareButton("preview-import", Attempt);
export const reportButton = declareButton("import-report", Attempt);
export const correctButton = declareForm("correct-import", Previewed);
export const titleColumnButton = declareForm("name-title-column", Attempt);
