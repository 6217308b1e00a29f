import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { MAX_UNPACKED_MB, MEGABYTE } from "../limits";
import { tidyCell } from "../names";
import { kindOfZip } from "./file-kind";
import { MOST_ROWS_READ } from "./layout";
import { markMerged, sheetFiles } from "./merged-cells";
import type { Sheet, Source } from "./types";

const ROW = /<(?:\w+:)?row\b[^<>]*?(?:\/>|>(?:(?!<(?:\w+:)?row\b)[^])*?<\/(?:\w+:)?row>)/g;
/** Cells from column AAA on. */
const FAR_CELL = /<(?:\w+:)?c\b[^<>]*?\br="[A-Z]{3,}\d+"[^<>]*?(?:\/>|>[^]{0,2000}?<\/(?:\w+:)?c>)/g;
const HIDDEN_SHEET = /<(?:\w+:)?sheet\b[^<>]*?\bstate="(?:hidden|veryHidden)"[^<>]*\/>/g;
const LAST_LINE_READ = 4 * MOST_ROWS_READ;

/** The reader fills in a sheet up to its furthest cell, which mere formatting can put a million rows down. */
function trimmed(xml: string): string | null {
  let count = 0;
  let furthest = 0;
  const kept = xml.replace(/<(?:\w+:)?dimension\b[^<>]*\/>/, "").replace(ROW, (row) => {
    if (!/<(?:\w+:)?(?:v|is)[ >]/.test(row)) return "";
    count += 1;
    for (const [, line] of row.matchAll(/\br="[A-Z]*(\d+)"/g)) furthest = Math.max(furthest, Number(line));
    return row.replace(FAR_CELL, "");
  });
  return count > MOST_ROWS_READ || furthest > LAST_LINE_READ ? null : kept;
}

function textOf(cell: unknown): string {
  if (cell instanceof Date) return Number.isNaN(cell.getTime()) ? "" : cell.toISOString().slice(0, 10);
  return typeof cell === "string" || typeof cell === "number" || typeof cell === "boolean" ? tidyCell(`${cell}`) : "";
}

async function unpack(bytes: Uint8Array): Promise<Source> {
  const listed: { name: string; originalSize: number }[] = [];
  // This only lists. No file is then given more room than it declared.
  unzipSync(bytes, { filter: (file) => listed.push(file) < 0 });
  if (listed.reduce((sum, file) => sum + file.originalSize, 0) > MAX_UNPACKED_MB * MEGABYTE) {
    return { fault: { reason: "tooBigUnpacked" } };
  }
  const kind = kindOfZip(listed.map(({ name }) => name));
  if (kind !== "workbook") return { fault: { reason: "foreign", kind } };

  const files = unzipSync(bytes, { filter: ({ name }) => /\.(?:xml|rels)$/.test(name) });
  for (const [name, contents] of Object.entries(files)) {
    // A teacher cannot be asked about a sheet that they cannot see.
    if (name === "xl/workbook.xml") files[name] = strToU8(strFromU8(contents).replace(HIDDEN_SHEET, ""));
    if (!/^xl\/worksheets\/[^/]+$/.test(name)) continue;
    const xml = trimmed(strFromU8(contents));
    if (xml === null) return { fault: { reason: "tooManyRows" } };
    files[name] = strToU8(xml);
  }
  const read = await readWorkbook(zipSync(files, { level: 0 }).slice().buffer);
  const xmlOf = (name: string): string => strFromU8(files[`xl/${name}`] ?? new Uint8Array());
  const tabs = sheetFiles(xmlOf("workbook.xml"), xmlOf("_rels/workbook.xml.rels"));
  // A chart on a sheet of its own comes with no data.
  const sheets = read.flatMap(({ sheet, data }, tab): Sheet[] => {
    if (!Array.isArray(data)) return [];
    const rows = data.map((cells, at) => ({ line: at + 1, cells: cells.map(textOf) }));
    markMerged(rows, xmlOf(`worksheets/${tabs[tab]}`));
    return [{ name: sheet, rows: rows.filter(({ cells }) => cells.some(Boolean)) }];
  });
  return { sheets };
}

export function openWorkbook(bytes: Uint8Array): Promise<Source> {
  // The libraries' own messages may quote the file, so none is passed on.
  return unpack(bytes).catch(() => ({ fault: { reason: "damaged" } }));
}
