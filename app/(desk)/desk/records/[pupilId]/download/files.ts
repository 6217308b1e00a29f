import { cellText, columnTitle, isForReaders } from "@/components/privacy/record-columns";
import { LEFT_OUT, ONLY_IN_JSON, PART_TITLES } from "@/components/privacy/record-words";
import { dateInWords } from "@/components/privacy/words";
import { ATTEMPT_COLUMNS, attemptRow } from "@/components/reports/csv-rows";
import type { RecordHolder } from "@/lib/server/privacy/access";
import { recordAttempts, recordParts, type PartName, type RecordRow } from "@/lib/server/privacy/record";
import { readAttempt } from "@/lib/server/reports/attempts";

const STYLE =
  "body{font:15px/1.45 system-ui,sans-serif;margin:1.5rem;color:#1d2b2a;overflow-wrap:break-word}h2{margin:2rem 0 .5rem}" +
  "table{border-collapse:collapse}th,td{border:1px solid #c9d2cf;padding:.25rem .5rem;text-align:left;vertical-align:top}" +
  "th{background:#eef3f1}td{max-width:32rem}" +
  "@media screen{table{display:block;overflow-x:auto}}" +
  "@page{size:landscape}@media print{body{font-size:9px;margin:0}th,td{padding:2px}}";

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

function line(tag: "th" | "td", cells: string[]): string {
  return `<tr>${cells.map((cell) => `<${tag}>${escaped(cell)}</${tag}>`).join("")}</tr>\n`;
}

/** For one row with too many columns to lie across a page. */
async function* downward(part: PartName, pages: AsyncIterable<RecordRow[]>): AsyncGenerator<string> {
  for await (const rows of pages) {
    const fields = rows.flatMap((row) => Object.entries(row)).filter(([column]) => isForReaders(column));
    const lines = fields.map(([column, value]) =>
      line("td", [columnTitle(part, column) ?? column, cellText(column, value)]),
    );
    yield `<table>${lines.join("")}</table>\n`;
  }
}

async function* table(part: PartName, pages: AsyncIterable<RecordRow[]>): AsyncGenerator<string> {
  let columns: string[] | undefined;
  for await (const rows of pages) {
    if (!columns && rows[0]) {
      columns = Object.keys(rows[0]).filter(isForReaders);
      const titles = columns.map((column) => columnTitle(part, column) ?? column);
      yield `<table>${line("th", titles)}`;
    }
    const shown = columns ?? [];
    yield rows
      .map((row) =>
        line(
          "td",
          shown.map((column) => cellText(column, row[column])),
        ),
      )
      .join("");
  }
  yield columns ? "</table>\n" : "<p>Nothing is stored.</p>\n";
}

/** One page that any browser opens and prints, with no script and nothing to fetch. */
export async function* readableRecord({ id, name }: RecordHolder, now: number): AsyncGenerator<string> {
  const title = escaped(`${name}: the whole Numberyard record`);
  yield `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">`;
  yield `<title>${title}</title><style>${STYLE}</style><h1>${title}</h1><p>Made on ${dateInWords(now)}. ${LEFT_OUT} ${ONLY_IN_JSON}</p>\n`;
  for (const [part, pages] of recordParts(id)) {
    yield `<h2>${escaped(PART_TITLES[part])}</h2>\n`;
    yield* part === "Pupil" ? downward(part, pages) : table(part, pages);
  }
  // The first column is the pupil's name.
  const texts = (cells: unknown[]): string[] => cells.slice(1).map((cell) => cellText("", cell));
  yield `<h2>Every answer</h2><table>${line("th", texts(ATTEMPT_COLUMNS))}`;
  for await (const rows of recordAttempts(id)) {
    yield rows.map((row) => line("td", texts(attemptRow(readAttempt(row), name, "UTC")))).join("");
  }
  yield "</table><p>End of the record.</p></html>\n";
}

async function* list(name: string, pages: AsyncIterable<object[]>): AsyncGenerator<string> {
  yield `,\n"${name}": [`;
  let written = 0;
  for await (const rows of pages)
    yield rows.map((row) => `${written++ > 0 ? "," : ""}\n  ${JSON.stringify(row)}`).join("");
  yield "\n]";
}

/** The rows as they are stored, one to a line, under the names of their tables. */
export async function* jsonRecord({ id }: RecordHolder, now: number): AsyncGenerator<string> {
  yield `{\n"about": ${JSON.stringify({ format: 1, madeAt: new Date(now), leftOut: LEFT_OUT })}`;
  for (const [part, pages] of recordParts(id)) yield* list(part, pages);
  yield* list("Attempt", recordAttempts(id));
  yield "\n}\n";
}
