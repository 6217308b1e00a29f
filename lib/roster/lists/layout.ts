import { MAX_ROWS } from "../limits";
import { fold, headingsIn, isNaming, meaningOf, type Meaning } from "./headings";
import { isWording, looksLikeName, withoutListMark } from "./name-cell";
import { holdsRoles, isClassTitle, isSummary, isTitle } from "./row-kinds";
import type { Option, Row } from "./types";

/** How far down the headings are looked for. */
export const TOP_ROWS = 30;
export const MOST_ROWS_READ = MAX_ROWS + TOP_ROWS;

/** Such as 4B, and not 4th. */
const CLASS_CODE = /^Y?\d{1,2} ?[A-Z]{1,2}$/;

export interface Layout {
  above: Row[];
  header: Row | null;
  body: Row[];
  meanings: (Meaning | undefined)[];
  columns: Option[];
  /** Where the name is, given name first. Empty if that cannot be told. */
  nameColumns: number[];
  /** Some column might hold names, so it is worth asking. */
  hopeful: boolean;
}

function filled({ cells }: Row): string[] {
  return cells.filter(Boolean);
}

function headerAt(rows: Row[]): number {
  const top = rows.slice(0, TOP_ROWS);
  // "Student" heads a column of names, but in a column of roles it is a value.
  const isRole = (cell: string, column: number): boolean =>
    meaningOf(cell) === "person" && holdsRoles(top.map(({ cells }) => cells[column] ?? ""));
  const scores = top.map((row, at): number => {
    if (row.cells.some(isRole)) return 0;
    const cells = filled(row);
    const known = headingsIn(cells);
    const first = rows
      .slice(0, at)
      .every((above) => filled(above).length < cells.length || isTitle(filled(above)[0] ?? ""));
    const naming = cells.filter((cell) => isNaming(meaningOf(cell))).length;
    // A child called Child or Last is not a heading, and nor is "Pupils: 28".
    if (known === 1 && (!first || (cells.length === 2 && /^\d+$/.test(cells[1] ?? "")))) return 0;
    if (naming > 0) return known + naming + (cells.length > 1 ? 1 : 0) + 100;
    const aboutPupils = cells.some((cell) => /^(?:class|group|id|role)$/.test(meaningOf(cell) ?? ""));
    const overData = known === cells.length && !rows[1]?.cells.some(looksLikeName);
    return known > 1 ||
      (at === 0 && !cells[0]?.endsWith(":") && (overData || (aboutPupils && !isTitle(cells.join(" ")))))
      ? known
      : 0;
  });
  const best = Math.max(0, ...scores);
  return best === 0 ? -1 : scores.indexOf(best);
}

function shareOf<Item>(items: Item[], test: (item: Item) => boolean): number {
  return items.filter(test).length / Math.max(items.length, 1);
}

function headedColumns(meanings: Layout["meanings"], body: Row[]): number[] {
  const find = (...wanted: Meaning[]): number[] => wanted.map((each) => meanings.indexOf(each)).filter((at) => at >= 0);
  const [given] = find("given");
  const [family] = find("family", "preferredFamily");
  const wholes = find("full", "reversed", "name", "person").filter(
    (at) => body.length === 0 || body.some(({ cells }) => /\p{L}{2}/u.test(cells[at] ?? "")),
  );
  const whole = wholes.find((at) => shareOf(body, ({ cells }) => looksLikeName(cells[at] ?? "")) >= 0.5) ?? wholes[0];
  const surnames = (at: number): number[] => [...find("particle"), at, ...find("secondFamily")];
  if (given !== undefined && family !== undefined) return [given, ...surnames(family)];
  const part = given ?? family;
  if (whole !== undefined) {
    const holdsPart = ({ cells }: Row): boolean => fold(cells[whole] ?? "").includes(fold(cells[part ?? whole] ?? ""));
    if (part === undefined || body.length === 0 || shareOf(body, holdsPart) > 0.5) return [whole];
    if (meanings[whole] !== "name") return [];
    return given === undefined ? [whole, ...surnames(part ?? whole)] : [given, ...surnames(whole)];
  }
  const [called] = find("given", "preferred");
  return called === undefined ? [] : [called, ...(family === undefined ? [] : surnames(family))];
}

/** The rest of each name seems to be in the next column, which has no heading of its own. */
function spillsOver([column = 0, ...others]: number[], header: Row, body: Row[]): boolean {
  const unheaded = ["", header.cells[column]].includes(header.cells[column + 1] ?? "");
  const spills = ({ cells }: Row): boolean =>
    (unheaded || cells.length > header.cells.length) &&
    !cells[column]?.includes(" ") &&
    looksLikeName(cells[column + 1] ?? "");
  return others.length === 0 && shareOf(body, spills) > 0.5;
}

/** Two lists side by side, or a parent's name and a child's under the same heading. */
function isHeadedTwice([column = 0]: number[], header: Row, body: Row[]): boolean {
  const heading = fold(header.cells[column] ?? "");
  const differs = (other: number): boolean => body.some(({ cells }) => cells[other] && cells[other] !== cells[column]);
  return header.cells.some((cell, other) => fold(cell) === heading && differs(other));
}

/** With no headings, one column must stand out: as the only one with names, or the only one with whole names. */
function bareColumns(likely: number[], valuesOf: (column: number) => string[]): number[] {
  if (likely.length === 1) return likely;
  const spaced = (column: number): number => shareOf(valuesOf(column), (value) => value.includes(" "));
  const rest = likely.filter((column) => spaced(column) > 0.2);
  return rest.length === 1 && rest.every((column) => valuesOf(column).length > 1 && spaced(column) > 0.7) ? rest : [];
}

export function layoutOf(rows: Row[]): Layout {
  const at = headerAt(rows);
  const header = rows[at] ?? null;
  const body = rows.slice(at + 1);
  const width = Math.min(Math.max(0, ...rows.map(({ cells }) => cells.findLastIndex(Boolean) + 1)), 300);
  const everyColumn = Array.from({ length: width }, (_, column) => column);
  const sample = body.slice(0, 200).filter((row) => !isSummary(filled(row)[0] ?? "") && !isTitle(filled(row)[0] ?? ""));
  const valuesOf = (column: number): string[] =>
    sample.map(({ cells }) => withoutListMark(cells[column] ?? "")).filter(Boolean);
  const meanings = everyColumn.map((column): Meaning | undefined => {
    const [headed, values] = [meaningOf(header?.cells[column] || header?.merged?.[column] || ""), valuesOf(column)];
    if (headed === "group" && shareOf(values, (value) => CLASS_CODE.test(value)) > 0.8) return "class";
    if (headed !== undefined || width === 1) return headed;
    if (holdsRoles(values)) return "role";
    return !header && shareOf(values, isClassTitle) > 0.8 ? "class" : undefined;
  });
  const used = everyColumn.filter((column) => valuesOf(column).length > 0);
  const likely = used.filter((column) => {
    if (meanings[column] !== undefined && !isNaming(meanings[column])) return false;
    return shareOf(valuesOf(column), used.length === 1 ? isWording : looksLikeName) >= 0.5;
  });
  const columns = everyColumn.map((column) => ({
    value: header?.cells[column]?.slice(0, 60) ?? "",
    hint: likely.includes(column) ? (valuesOf(column).find(looksLikeName)?.slice(0, 30) ?? "") : "",
  }));
  const found = header ? headedColumns(meanings, sample) : bareColumns(likely, valuesOf);
  // Beside given names alone, a column of names under a heading that is not known may be the family names.
  const [first = 0] = found;
  const isHalf =
    found.length === 1 &&
    meanings[first] === "given" &&
    likely.some((column) => Math.abs(column - first) === 1 && meanings[column] === undefined);
  const nameColumns =
    header && (isHalf || spillsOver(found, header, sample) || isHeadedTwice(found, header, sample)) ? [] : found;
  return {
    above: rows.slice(0, Math.max(at, 0)),
    header,
    body,
    meanings,
    columns,
    nameColumns,
    hopeful: likely.length > 0,
  };
}
