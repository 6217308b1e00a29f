import { MAX_NAME_LENGTH } from "../limits";
import { fold, type Meaning } from "./headings";
import type { Layout } from "./layout";
import { bareName, isWording, looksLikeName, partsOfName, startsWithShoutedSurname } from "./name-cell";
import { hasLeft, isClassTitle, isStaff, isSummary, isTitle, type CellsOf } from "./row-kinds";
import type { Choices, Entry, Fault, Note, Reason, Row } from "./types";

export interface SortedRow extends Entry {
  /** Null for a pupil. */
  reason: Reason | null;
  fault: Fault | null;
  /** The classes that the row names, or the title that it stands under. */
  classes: string[];
  /** The same for two rows about one child; null if the list has no ids. */
  identity: string | null;
  notes: Set<Note>;
}

/** These hold for every row that their cell is merged over. A name merged over two rows is still one child. */
const SHARED: (Meaning | undefined)[] = ["class", "group", "role", "status"];
const MOST_WORDS_IN_A_NAME = 9;
const TWO_NAMES = /^\p{Lu}\S+ \p{Lu}\S+, \p{Lu}\S+ \S+$/u;

/** Many words are a sentence, unless all those in lower case are as short as "de" and "los". */
function couldBeName(text: string): boolean {
  const words = text.split(" ");
  const isLongName = text.length <= MAX_NAME_LENGTH && words.every((word) => /^(?:\p{Lu}|\p{Ll}{1,3}$)/u.test(word));
  return isWording(text) && (words.length <= MOST_WORDS_IN_A_NAME || isLongName);
}

/** Null if the cell holds several names. */
function nameFrom(cells: string[], cellsOf: CellsOf, choices: Choices, notes: Set<Note>): string | null {
  const [first = "", ...rest] = cells.map((cell) => bareName(cell, notes));
  const parts =
    cells.length === 1
      ? partsOfName(first, choices.familyFirst ?? false)
      : { given: first, family: rest.filter(Boolean).join(" "), turned: false };
  if (!parts) return null;
  if (parts.given === "" && parts.family !== "") notes.add("familyOnly");
  if (parts.turned) notes.add("turnedRound");
  const legal = `${parts.given} ${parts.family}`.trim();
  if (choices.legalNames) return legal;
  const given = bareName(cellsOf("preferred")[0] ?? "", notes) || parts.given;
  const family = bareName(cellsOf("preferredFamily")[0] ?? "", notes) || parts.family;
  const name = ` ${given}`.endsWith(` ${family}`) && given !== parts.given ? given : `${given} ${family}`.trim();
  if (name !== legal) notes.add("preferred");
  return name;
}

function faultIn(name: string | null, line: number): Fault | null {
  if (name === null) return { reason: "severalNames", line };
  if (name.includes("\uFFFD")) return { reason: "lostLetters", line };
  return name.length > MAX_NAME_LENGTH ? { reason: "nameTooLong", line } : null;
}

/** Says of each row whether it is a pupil, and why not. Of the other columns, only a class and an id are carried on. */
export function sortRows(layout: Layout, columns: number[], choices: Choices, today: string): SortedRow[] {
  const { above, header, body, meanings } = layout;
  const [main = 0] = columns;
  const shouted = body.filter(({ cells }) => startsWithShoutedSurname(bareName(cells[main] ?? "", new Set())));
  const familyFirst = choices.familyFirst ?? (meanings[main] === "reversed" || shouted.length > body.length / 2);
  const divider = meanings.indexOf(meanings.includes("class") ? "class" : "group");
  // A file of teachers has their ids, and neither classes nor anything about pupils.
  const ofStaff =
    meanings.includes("staffId") && divider < 0 && !header?.cells.some((cell) => /student|pupil/i.test(cell));
  const headings = fold(header?.cells.join("") ?? "");
  // "Ada Okoye, Ben Marsh" on every line is likelier to be two children than one with two names of each kind.
  const inPairs = !header && columns.length === 1 && body.every(({ cells }) => TWO_NAMES.test(cells[main] ?? ""));
  let section = "";

  function sort({ line, cells, merged }: Row): SortedRow {
    const filled = cells.map((cell, column) => (SHARED.includes(meanings[column]) && merged?.[column]) || cell);
    const cellsOf: CellsOf = (meaning) => filled.filter((_, column) => meanings[column] === meaning);
    const [lead = "", ...others] = cells.filter(Boolean);
    const own = columns.map((column) => cells[column] ?? "");
    const written = own.join(" ").trim();
    const notes = new Set<Note>();
    const name = inPairs ? null : nameFrom(own, cellsOf, { ...choices, familyFirst }, notes);

    // Sum and Mean are family names too, and Max Marks in two columns is a child.
    const isInParts = own.filter(looksLikeName).length > 1;
    const isTotal =
      (isSummary(written) && !(isInParts && own[0] === "Max")) ||
      (isSummary(lead) && !(isInParts && own.includes(lead)));

    function reasonFor(): Reason | null {
      if (header && (line < header.line || fold(cells.join("")) === headings)) return "title";
      if (isTotal) return "summary";
      if (ofStaff || isStaff(written, cellsOf)) return "staff";
      if ((others.length === 0 && isTitle(lead)) || lead.endsWith(":")) return "title";
      if (hasLeft(written, cellsOf, today)) return "leaver";
      return name === null || couldBeName(name) ? null : "noName";
    }

    const reason = reasonFor();
    if (reason === "title" && others.length === 0 && isClassTitle(lead)) section = lead.replace(/:$/, "");
    const named = (filled[divider] ?? "").split(/ ?[,;] ?/).filter(Boolean);
    const ids = cellsOf("id").join(" ");
    const shown = reason === "title" || reason === "summary" ? (others.length === 0 ? written : "") : (name ?? "");
    return {
      ...{ line, reason, notes },
      name: reason === "noName" ? "" : shown.slice(0, MAX_NAME_LENGTH).normalize("NFC"),
      fault: reason === null ? faultIn(name, line) : null,
      classes: meanings[divider] === "class" || section === "" ? named : [section],
      identity: /[1-9]|\p{L}{3}/u.test(ids) ? `${ids} ${name}` : null,
    };
  }

  return [...above, ...body].map(sort);
}
