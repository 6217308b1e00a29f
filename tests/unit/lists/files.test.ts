import { readFileSync } from "node:fs";
import fc from "fast-check";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { faultWords } from "@/components/desk/import/list-words";
import { MEGABYTE } from "@/lib/roster/limits";
import expected from "@/tests/fixtures/rosters/expected.json";
import { inCodePage, preview, read, workbook } from "@/tests/support/lists";

const sample = (file: string) => new Uint8Array(readFileSync(`tests/fixtures/rosters/${file}`));

test.each(Object.entries(expected))("%s", async (file, names) => {
  expect(await read(sample(file))).toEqual(names ?? { reason: "noNames" });
});

describe("encodings", () => {
  test.each([
    ["Łucja Wójcik", "Ben"],
    ["李明", "王一"],
    ["Иван Петров", "Анна"],
  ])("%s in UTF-16, marked or not", async (...names) => {
    for (const mark of ["", "\uFEFF"]) {
      const bytes = Buffer.from(mark + names.join("\r\n"), "utf16le");
      expect(await read(bytes)).toEqual(names);
      expect(await read(bytes.swap16())).toEqual(names);
    }
  });

  const western = [
    "Zoë Hart",
    "José Núñez",
    "Åse Sørby",
    "Jürgen Müller",
    "Émile Côté",
    "Seán O’Brien",
    "João Gonçalves",
  ];
  test.each([
    ["windows-1252", [...western, "Šimon Žák"]],
    ["macintosh", western],
    ["windows-1250", ["Łucja Wójcik", "Michał Dąbrowski", "Małgorzata Woźniak"]],
    ["windows-1250", ["Jiří Dvořák", "Tomáš Černý"]],
    ["windows-1254", ["Ayşe Yılmaz", "Çağla Şahin"]],
    ["windows-1257", ["Jānis Bērziņš", "Līga Kalniņa"]],
    ["windows-1251", ["Иван Петров", "Анна Смирнова", "Ольга Кузнецова"]],
    ["windows-1253", ["Γιώργος Παπαδόπουλος", "Μαρία Νικολάου"]],
  ])("%s: %j", async (encoding, names) => {
    expect(await read(inCodePage(names.join("\r"), encoding))).toEqual(names);
  });

  test.each(western)("one name is enough to tell Windows from Mac: %s", async (name) => {
    for (const encoding of ["windows-1252", "macintosh"])
      expect(await read(inCodePage(name, encoding))).toEqual([name]);
  });

  test.each([
    ["windows-1255", inCodePage("דוד כהן", "windows-1255"), "דוד כהן"],
    ["windows-1256", inCodePage("محمد علي", "windows-1256"), "محمد علي"],
    ["shift_jis", Buffer.from("8e52936391be9859", "hex"), "山田太郎"],
    ["gb18030", Buffer.from("c0eec3f7", "hex"), "李明"],
  ])("a few letters of %s are read rightly or asked about", async (encoding, bytes, name) => {
    expect([[name], "encoding"]).toContainEqual(await read(bytes));
    expect(await read(bytes, { encoding })).toEqual([name]);
  });
});

describe("workbooks", () => {
  const oak = [["Name"], ["Ada Okoye"]];

  test("a chart's sheet and a hidden sheet are passed over", async () => {
    const files = unzipSync(workbook({ Oak: oak, Houses: [["Red"], ["Green"]] }));
    const more = '<sheet name="Chart" sheetId="3" r:id="chart"/><sheet state="hidden" name="Houses"';
    files["xl/workbook.xml"] = strToU8(strFromU8(files["xl/workbook.xml"]!).replace('<sheet name="Houses"', more));
    expect(await read(zipSync(files))).toEqual(["Ada Okoye"]);
  });

  test("several sheets of names are asked about, and others are passed over", async () => {
    const two = workbook({ Oak: oak, Elm: [["Name"], ["Ben Marsh"]] });
    expect(await read(two)).toBe("sheet");
    expect(await read(two, { sheet: "elm" })).toEqual(["Ben Marsh"]);
    expect(
      await read(
        workbook({
          Blank: [],
          Marks: [
            ["ID", "Score"],
            ["1", "9"],
          ],
          Oak: oak,
        }),
      ),
    ).toEqual(["Ada Okoye"]);
  });

  test("formatting far below the names costs nothing", async () => {
    expect(await read(workbook({ oak }, '<row r="1048576"><c r="XFD1048576" s="1"/></row>'))).toEqual(["Ada Okoye"]);
  });

  test("half of one is damaged", async () => {
    expect(await read(sample("title-rows.xlsx").subarray(0, 1000))).toEqual({ reason: "damaged" });
  });
});

test.each([
  ["photo", Buffer.from("ffd8ffe000104a464946", "hex")],
  ["photo", Buffer.from("\0\0\0\x18ftypheic")],
  ["pdf", strToU8("%PDF-1.7\nAda")],
  ["oldOffice", Buffer.from("d0cf11e0a1b11ae1", "hex")],
  ["document", zipSync({ "word/document.xml": strToU8("Ada") })],
  ["otherSpreadsheet", zipSync({ "content.xml": strToU8("Ada") })],
  ["archive", zipSync({ "users.csv": strToU8("Ada") })],
  ["markup", strToU8("<html><table><tr><td>Ada")],
])("a file of the kind %s is told what to do", async (kind, bytes) => {
  const { fault } = await preview(bytes);
  expect(fault).toEqual({ reason: "foreign", kind });
  expect(faultWords(fault!)).toMatch(/CSV/);
});

test("each limit is met exactly", async () => {
  const rows = (count: number) => [["Name"], ...Array.from({ length: count }, () => ["Mei"])];
  expect(await read(rows(5000).join("\n"))).toHaveLength(5000);
  expect(await read(rows(5001).join("\n"))).toEqual({ reason: "tooManyRows" });
  expect(await read(workbook({ all: rows(5001) }))).toEqual({ reason: "tooManyRows" });
  expect((await preview(rows(200).join("\n"))).notes).not.toContain("overfull");
  expect((await preview(rows(201).join("\n"))).notes).toContain("overfull");
  expect(await read("Mei".padEnd(20_000, ","))).toEqual(["Mei"]);
  expect(await read("Mei".padEnd(20_001, ","))).toEqual({ reason: "lineTooLong", line: 1 });
  expect(await read("Mei".padEnd(5 * MEGABYTE, "\n".padEnd(100)))).toEqual(["Mei"]);
  expect(await read("Mei".padEnd(5 * MEGABYTE + 1))).toEqual({ reason: "tooBig" });
  const packed = zipSync({ "xl/workbook.xml": new Uint8Array(50 * MEGABYTE + 1) }, { level: 1 });
  expect(await read(packed)).toEqual({ reason: "tooBigUnpacked" });
}, 60_000);

test("a name of many words is a pupil, and a sentence is not", async () => {
  const long = "Maria de los Angeles Fernanda Guadalupe Rodriguez Hernandez de la Santisima Cruz";
  const sentence = "Please hand this back to the office by the end of Friday";
  expect(await read(`Ada Okoye\n${long}\nBen Marsh\n${sentence}`)).toEqual(["Ada Okoye", long, "Ben Marsh"]);
});

describe("merged cells", () => {
  test("a class that is merged down its pupils' rows is the class of each", async () => {
    const rows = [
      ["Class", "Name"],
      ["4B", "Ada Okoye"],
      ["", "Ben Marsh"],
      ["4C", "Cai Evans"],
      ["", "Dev Rao"],
      ["", "Eve Stone"],
    ];
    const file = workbook({ Notes: [["12"]], Year: rows }, "", ["A2:A3", "A4:A5"]);
    expect(await read(file)).toBe("class");
    expect(await read(file, { class: "4B" })).toEqual(["Ada Okoye", "Ben Marsh"]);
    expect(await read(file, { class: "4C" })).toEqual(["Cai Evans", "Dev Rao"]);
  });

  test("so is a role, also under a heading that is merged over two rows", async () => {
    const rows = [
      ["Role", "Name", ""],
      ["", "Forename", "Surname"],
      ["Teacher", "Jo", "Rivera"],
      ["", "Al", "Dunn"],
      ["Pupil", "Ada", "Okoye"],
    ];
    expect(await read(workbook({ Oak: rows }, "", ["A1:A2", "B1:C1", "A3:A4"]))).toEqual(["Ada Okoye"]);
  });

  test("a name that is merged over two rows is one child", async () => {
    const rows = [
      ["Name", "Phone"],
      ["Ada Okoye", "0111"],
      ["", "0222"],
      ["Ben Marsh", "0333"],
    ];
    expect(await read(workbook({ Oak: rows }, "", ["A2:A3", "A4:A1048576"]))).toEqual(["Ada Okoye", "Ben Marsh"]);
  });
});

test("any bytes give names, a question or a named refusal", async () => {
  const mangled = fc
    .tuple(fc.constantFrom(...Object.keys(expected)), fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 8 }))
    .map(([file, changes]) => {
      const bytes = sample(file);
      for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
      return bytes;
    });
  const pieces = fc.constantFrom(
    ...'Name|Surname|Class|Known as|sep=|Ada|é|\u0301|李|4B|1.|(|)|"|,|, |;|\t|\n|\r| |\0'.split("|"),
  );
  const jumbled = fc.array(pieces, { maxLength: 40, size: "max" }).map((parts) => strToU8(parts.join("")));
  await fc.assert(
    fc.asyncProperty(fc.oneof(fc.uint8Array({ maxLength: 300, size: "max" }), mangled, jumbled), async (bytes) => {
      const { fault, question, pupils } = await preview(bytes);
      expect([fault, question, pupils[0]].filter(Boolean)).toHaveLength(1);
      if (fault) expect(faultWords(fault)).toMatch(/\.$/);
      for (const { name } of pupils) {
        expect(name).toMatch(/^(?=.*\p{L})\P{Cc}{1,80}$/u);
        expect(name).toBe(name.normalize("NFC").trim());
      }
    }),
    { seed: 8, numRuns: 1500 },
  );
});
