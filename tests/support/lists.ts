import { strToU8, zipSync } from "fflate";
import { openFile } from "@/lib/roster/lists/open-file";
import { previewOf } from "@/lib/roster/lists/preview";
import type { Choices } from "@/lib/roster/lists/types";

export async function preview(list: string | Uint8Array, choices: Choices & { encoding?: string } = {}) {
  return previewOf(
    await openFile(typeof list === "string" ? strToU8(list) : list, choices.encoding),
    choices,
    "2026-03-15",
  );
}

/** The names, or else the question or the fault that stands in their way. */
export async function read(...args: Parameters<typeof preview>) {
  const { fault, question, pupils } = await preview(...args);
  return fault ?? question ?? pupils.map(({ name }) => name);
}

/** Text in a code page of one byte to a letter. */
export function inCodePage(text: string, encoding: string) {
  const letters = new TextDecoder(encoding).decode(
    Uint8Array.from({ length: 256 }, (_, byte) => byte),
    { stream: true },
  );
  return Uint8Array.from(text, (letter) => {
    if (!letters.includes(letter)) throw new Error(`${encoding} has no ${letter}`);
    return letters.indexOf(letter);
  });
}

/** A workbook with these sheets. `after` is XML to put below each sheet's rows, and `merged` names ranges of cells. */
export function workbook(sheets: Record<string, string[][]>, after = "", merged: string[] = []) {
  const office = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const all = Object.entries(sheets);
  const rowOf = (cells: string[], row: number) =>
    `<row r="${row + 1}">${cells.map((cell, at) => `<c r="${"ABCDEFGH"[at]}${row + 1}" t="inlineStr"><is><t>${cell}</t></is></c>`).join("")}</row>`;
  const files = {
    "xl/workbook.xml": `<workbook xmlns:r="${office}"><sheets>${all.map(([name], at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="s${at}"/>`).join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${all.map((_, at) => `<Relationship Id="s${at}" Type="${office}/worksheet" Target="worksheets/s${at}.xml"/>`).join("")}</Relationships>`,
    ...Object.fromEntries(
      all.map(([, rows], at) => [
        `xl/worksheets/s${at}.xml`,
        `<worksheet><sheetData>${rows.map(rowOf).join("")}${after}</sheetData><mergeCells>${merged.map((ref) => `<mergeCell ref="${ref}"/>`).join("")}</mergeCells></worksheet>`,
      ]),
    ),
  };
  return zipSync(Object.fromEntries(Object.entries(files).map(([path, xml]) => [path, strToU8(xml)])));
}
