export type ForeignKind =
  "photo" | "pdf" | "oldOffice" | "document" | "otherSpreadsheet" | "archive" | "markup" | "binary";

/** Why a list cannot be read. None holds anything from the list but a line's number. */
export type Fault =
  | { reason: "empty" | "tooBig" | "tooBigUnpacked" | "tooManyRows" | "damaged" | "noNames" | "noPupils" }
  | { reason: "foreign"; kind: ForeignKind }
  | { reason: "nameTooLong" | "lineTooLong" | "severalNames" | "openQuote" | "lostLetters"; line: number }
  | { reason: "noSuchChoice"; about: Topic };

export interface Row {
  /** As an editor or a spreadsheet numbers it. */
  line: number;
  cells: string[];
  /** By column: what a cell shows that is merged with the one above it. In `cells` it is empty. */
  merged?: Partial<Record<number, string>> | undefined;
}

/** Only rows that hold something. */
export interface Sheet {
  name: string;
  rows: Row[];
}

export interface Option {
  value: string;
  /** A name or a count that helps in choosing it. */
  hint: string;
}

export interface Pick {
  options: Option[];
  chosen: string | null;
}

/** A file or a paste, cut into cells. `encoding` is there when the file did not say which it has. */
export type Source = { fault: Fault } | { sheets: Sheet[]; encoding?: Pick };

export type Topic = "encoding" | "sheet" | "columns" | "class";

/** The teacher's answers. */
export interface Choices {
  sheet?: string | undefined;
  /** Headings, or numbers from 1, with the given name first. */
  columns?: string[] | undefined;
  class?: string | undefined;
  /** Everyone is wanted, whatever their class. */
  allClasses?: boolean | undefined;
  /** One column holds names such as "Okafor Amara". */
  familyFirst?: boolean | undefined;
  legalNames?: boolean | undefined;
}

export interface Entry {
  line: number;
  name: string;
}

export type Reason = "title" | "summary" | "staff" | "leaver" | "repeat" | "noName";

export type Note =
  "turnedRound" | "familyOnly" | "firstApart" | "preferred" | "remarks" | "namesakes" | "questionMarks" | "overfull";

export interface Preview {
  fault: Fault | null;
  /** What must be answered before there are any pupils. */
  question: Topic | null;
  picks: Partial<Record<Exclude<Topic, "columns">, Pick>>;
  /** Every column, and those that the names are taken from, counted from 0. */
  columns: { options: Option[]; chosen: number[] };
  pupils: Entry[];
  leftOut: (Entry & { reason: Reason })[];
  inOtherClasses: number;
  notes: Note[];
}
