import { expect, type Page } from "playwright/test";
import { factOf } from "@/lib/learning/facts";
import type { Operator } from "@/lib/maths/operators";

const OPERATOR_OF: Record<string, Operator> = { "+": "+", "−": "-", "×": "*", "÷": "/" };

/** What one pupil did, written down as they did it. Nothing here is read from the server's records. */
export class Tally {
  /** `sum` reads as "7 × 8 = 54". */
  readonly steps: { sum: string; right: boolean; firstTry: boolean }[] = [];
  readonly targets: number[] = [];
  /** For each flip at a number that had been shown before, whether it was found. */
  readonly recalls: boolean[] = [];
  flips = 0;

  constructor(readonly name: string) {}

  get firstTries() {
    return this.steps.filter(({ firstTry }) => firstTry);
  }
}

const plain = (text: string) => text.replace(/\s+/g, " ").trim();
const outOf = (marks: boolean[]) => (marks.length > 0 ? `${marks.filter(Boolean).length} of ${marks.length}` : null);
const found = (pattern: RegExp, text: string) => pattern.exec(plain(text))?.[1] ?? null;

function factIn(sum: string) {
  const [left, sign, right] = plain(sum).split(" ");
  return factOf({ left: Number(left), operator: OPERATOR_OF[sign!]!, right: Number(right) })?.id;
}

function figuresOf(tallies: Tally[]) {
  return {
    made: tallies.flatMap(({ targets }) => targets).length,
    rightFirstTime: outOf(tallies.flatMap(({ firstTries }) => firstTries.map(({ right }) => right))),
    recall: outOf(tallies.flatMap(({ recalls }) => recalls)),
  };
}

async function expectEachPupil(page: Page, tallies: Tally[]) {
  const rows = await page
    .getByRole("main")
    .locator("details")
    .evaluateAll((all) =>
      all.map((row) => ({
        name: row.querySelector("summary bdi")!.textContent,
        line: row.querySelector("summary")!.textContent,
        solutions: [...row.querySelectorAll("li li")].map((made) => made.textContent),
      })),
    );
  const shown = rows.map(({ name, line, solutions }) => ({
    name,
    made: Number(found(/(\d+) targets? made/, line)),
    rightFirstTime: found(/(\d+ of \d+)\)? right first time/, line),
    recall: found(/(\d+ of \d+)\)? recalled/, line),
    targets: solutions.map((solution) => Number(solution.split("=").at(-1))),
  }));
  expect(shown).toEqual(tallies.map((tally) => ({ name: tally.name, ...figuresOf([tally]), targets: tally.targets })));
}

async function expectMissedFacts(page: Page, tallies: Tally[]) {
  const tries = tallies.flatMap(({ firstTries }) => firstTries).filter(({ sum }) => factIn(sum));
  const triesAt = (fact: unknown) => tries.filter(({ sum }) => factIn(sum) === fact);
  const slipsAt = (fact: unknown) => triesAt(fact).flatMap(({ sum, right }) => (right ? [] : sum));
  const listed = page.getByRole("listitem").filter({ hasText: /missed in \d+ of/ });
  const shown = (await listed.allInnerTexts()).map((text) => {
    const [heading, said] = plain(text).split(" Said ") as [string, string];
    const answers = [...said.replaceAll("twice", "2 times").matchAll(/(\d+ \S \d+ = \d+)(?:, (\d+) times)?/g)];
    return {
      fact: factIn(heading),
      missed: found(/missed in (\d+ of \d+)/, heading),
      answers: answers.flatMap(([, sum, times = 1]) => Array<string>(Number(times)).fill(sum!)).sort(),
    };
  });
  // Facts that were missed equally often may come in either order.
  const misses = [...new Set(tries.map(({ sum }) => factIn(sum)))].map((fact) => slipsAt(fact).length);
  expect(shown.map(({ answers }) => answers.length)).toEqual(misses.sort((a, b) => b - a).slice(0, 3));
  expect(shown).toEqual(
    shown.map(({ fact }) => ({
      fact,
      missed: outOf(triesAt(fact).map(({ right }) => !right)),
      answers: slipsAt(fact).sort(),
    })),
  );
}

/** Holds the summary on `page` to the tallies, which are in order of name. */
export async function expectSummaryToEqual(page: Page, tallies: Tally[]) {
  const opening = await page.getByText(/pupils took part/).innerText();
  expect({
    tookPart: Number(found(/^(\d+) of/, opening)),
    made: Number(found(/They made (\d+) targets/, opening)),
    rightFirstTime: found(/right first time: [^.]*?(\d+ of \d+)/, opening),
    recall: found(/Recall: [^.]*?(\d+ of \d+)/, opening),
  }).toEqual({ tookPart: tallies.length, ...figuresOf(tallies) });
  await expectEachPupil(page, tallies);
  await expectMissedFacts(page, tallies);
}
