import { posix } from "node:path";
import { text } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import { type Entry, fromBufferPromise, type ZipFile } from "yauzl";
import { Refusal } from "../../base/errors.ts";
import { type FileLimits, megabytes, PREAMBLE_ROWS, tooManyRows } from "./grid.ts";
import { addMarks, type Marks, tagsIn } from "./sheet-marks.ts";

export interface Survey {
  /** By the sheet's name, with the addresses of links filled in. */
  marks: Map<string | undefined, Marks>;
  hasComments: boolean;
}

const WORKBOOK = "xl/workbook.xml";
const ROW_END = /<\/(?:\w+:)?row>/;
const UP_TO_LAST_ROW_END = /^.*<\/(?:\w+:)?row>/s;

/** Streams through the archive, so that one past the limits is refused before its cells are held in memory. */
export async function surveyArchive(bytes: Buffer, limits: FileLimits): Promise<Survey> {
  const archive = await fromBufferPromise(bytes);
  const indexes = new Map<string, string>();
  const sheets = new Map<string | undefined, Marks>();
  let unpacked = 0;
  let rows = 0;
  let hasComments = false;
  for await (const entry of archive.eachEntry()) {
    const path = entry.fileName;
    unpacked += entry.uncompressedSize;
    if (unpacked > limits.unpackedBytes) {
      throw new Refusal(`The workbook unpacks to more than ${megabytes(limits.unpackedBytes)}. Split it up.`);
    }
    if (entry.isEncrypted())
      throw new Refusal("The file is an encrypted archive. Unpack it, and import that.");
    hasComments ||= /^xl\/(comments|threadedComments)/.test(path);
    const stream = unpack(archive, entry);
    if (path === WORKBOOK || path.endsWith(".rels")) indexes.set(path, await text(stream));
    else if (path.startsWith("xl/worksheets/")) {
      const marks: Marks = { faults: [], merges: [], links: [] };
      sheets.set(path, marks);
      for await (const xml of wholeRows(stream)) {
        // Rows that are only formatted have no value and do not count.
        rows += xml.split(ROW_END).filter((row) => /<\/(?:\w+:)?(?:v|is|f)>/.test(row)).length;
        if (rows > limits.fileRows + PREAMBLE_ROWS) throw tooManyRows(limits);
        addMarks(marks, xml);
      }
    } else for await (const _ of stream);
  }
  if (!indexes.has(WORKBOOK)) {
    throw new Refusal("The file is an archive, but not an XLSX workbook. Save it as .xlsx or .csv.");
  }
  return { marks: bySheetName(sheets, indexes), hasComments };
}

/** Fails if the entry holds more than it declares. Neither library checks that its bytes are the ones saved. */
async function* unpack(archive: ZipFile, entry: Entry): AsyncGenerator<Buffer> {
  let checksum = 0;
  for await (const bytes of await archive.openReadStreamPromise(entry)) {
    checksum = crc32(bytes, checksum);
    yield bytes;
  }
  // The workbook library goes by the name before the entry, not the one in the archive's directory.
  const { fileName } = await archive.readLocalFileHeaderPromise(entry);
  if (checksum !== entry.crc32 || !fileName.equals(entry.fileNameRaw)) throw new Error("Damaged entry");
}

async function* wholeRows(stream: AsyncIterable<Buffer>): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  let rest = "";
  for await (const bytes of stream) {
    const chunk = decoder.decode(bytes, { stream: true });
    const head = UP_TO_LAST_ROW_END.exec(chunk)?.[0];
    if (head) yield rest + head;
    rest = head ? chunk.slice(head.length) : rest + chunk;
  }
  yield rest;
}

function bySheetName(sheets: Survey["marks"], indexes: Map<string, string>): Survey["marks"] {
  function targetsOf(path: string) {
    const xml = indexes.get(`${posix.dirname(path)}/_rels/${posix.basename(path)}.rels`) ?? "";
    return new Map(tagsIn(xml, "Relationship").map(({ Id, Target }) => [Id, Target]));
  }
  const parts = targetsOf(WORKBOOK);
  const named: Survey["marks"] = new Map();
  for (const { name, id } of tagsIn(indexes.get(WORKBOOK) ?? "", "sheet")) {
    const path = posix.resolve("/xl", parts.get(id) ?? "").slice(1);
    const marks = sheets.get(path);
    if (!marks) continue;
    const addresses = targetsOf(path);
    for (const link of marks.links) {
      const address = addresses.get(link.relation);
      if (address) link.address = link.anchor ? `${address}#${link.anchor}` : address;
    }
    named.set(name, marks);
  }
  return named;
}
