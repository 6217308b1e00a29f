import type { Row } from "./types";

const SHEET_ID = /<(?:\w+:)?sheet\b[^<>]*?\s\w+:id="([^"]*)"/g;
const RELATIONSHIP = /<(?:\w+:)?Relationship\b[^<>]*>/g;
const RANGE = /<(?:\w+:)?mergeCell\b[^<>]*?\bref="([A-Z]{1,2})(\d+):[A-Z]+(\d+)"/g;

/** The name of each sheet's file, in the order of the workbook's tabs. */
export function sheetFiles(workbook: string, relationships: string): (string | undefined)[] {
  const files = new Map(
    Array.from(relationships.matchAll(RELATIONSHIP), ([tag]) => [
      /\bId="([^"]*)"/.exec(tag)?.[1],
      /\bTarget="(?:[^"]*\/)?([^"/]*)"/.exec(tag)?.[1],
    ]),
  );
  return Array.from(workbook.matchAll(SHEET_ID), ([, id]) => files.get(id));
}

function columnOf(letters: string): number {
  return [...letters].reduce((column, letter) => column * 26 + parseInt(letter, 36) - 9, 0) - 1;
}

/** A merged cell is stored in its top row alone, and the reader does not say so. `rows` has every line of the sheet. */
export function markMerged(rows: Row[], sheet: string): void {
  for (const [, letters = "", first, last] of sheet.matchAll(RANGE)) {
    const column = columnOf(letters);
    const shown = rows[Number(first) - 1]?.cells[column];
    for (let at = Number(first); shown && at < Number(last); at++) {
      const row = rows[at];
      // Ranges overlap only in a damaged file, which might repeat one a million times.
      if (!row || row.merged?.[column]) break;
      (row.merged ??= {})[column] = shown;
    }
  }
}
