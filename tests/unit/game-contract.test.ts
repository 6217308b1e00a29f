import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { GAME_CARDS } from "@/components/games/list";
import { MOST_SEATS } from "@/lib/games/limits";
import { gameIdSchema, gameOf, mainWorkOf, settingsFor } from "@/lib/games/settings-for";
import { seatAt, Simulation } from "@/lib/games/table/simulation";
import { goalKindsOf, progressToward, usualCount } from "@/lib/homework/goal";
import { EMPTY_TALLY, tallyOf } from "@/lib/homework/tally";
import { nextTurn, type Task, type Turn } from "@/lib/homework/task";
import { LEVELS, type Level } from "@/lib/learning/levels";
import { randomFrom, seedFromNumber } from "@/lib/maths/random";

const IDS = gameIdSchema.options;
const DAY = "2026-10-05";

/** What may name a game, besides the games themselves. */
const MAY_NAME = [
  "lib/games/list.ts",
  "lib/games/roles.ts",
  "components/games/",
  // The class challenge is a way of playing Get It!, and the demo has a timetable.
  "lib/server/challenges/",
  "lib/server/demo/",
  // Paper forms of the games.
  "lib/homework/sheet.ts",
  "components/homework/paper/",
  // What a call's tiles make, and how counters are laid out.
  "lib/homework/tally.ts",
  "components/help/pictures.tsx",
];

test("shared code asks a game what it needs to know, and does not name it", () => {
  const anyId = `(${IDS.join("|")})`;
  const naming = new RegExp(`(game(: | [!=]== )|case |[(\\[])"${anyId}"|"${anyId}":|games/${anyId}["/]`);
  const exempt = [...MAY_NAME, ...IDS.map((id) => `lib/games/${id}/`)];
  const files = ["app", "components", "lib"]
    .flatMap((top) => readdirSync(top, { recursive: true, encoding: "utf8" }).map((file) => `${top}/${file}`))
    .filter((file) => /\.tsx?$/.test(file) && !exempt.some((start) => file.startsWith(start)));
  expect(files).toContain("lib/homework/task.ts");
  expect(readFileSync("lib/games/list.ts", "utf8")).toMatch(naming);
  expect(files.filter((file) => naming.test(readFileSync(file, "utf8")))).toEqual([]);
});

/** The pupil plays as the hard bot would, and answers their work. */
function playRightly({ game, settings, bots }: Turn, level: Level) {
  const rules = gameOf(game);
  const seats = [seatAt(0, { level }), ...bots.map((bot, index) => seatAt(index + 1, { level, bot }))];
  const match = new Simulation(rules, settings, seats, seedFromNumber(1));
  const random = randomFrom(seedFromNumber(2));
  let memory = rules.bot.blank("hard", 0);
  for (let step = 0; step < 5000 && !match.result; step++) {
    memory = rules.bot.observe(memory, match.view(0), random);
    const plan = rules.bot.decide(memory, match.view(0), random);
    if (match.skipToDue(match.wall + (plan?.delayMs ?? Infinity))) continue;
    match.wait(plan?.delayMs ?? 0);
    if (plan) match.play(0, plan.move);
    else match.input({ type: "next" });
  }
  expect(match.result?.cutShort).toBe(false);
  return match.work.filter(({ seat }) => seat === 0);
}

describe.each(IDS)("%s", (id) => {
  const { about } = gameOf(id);
  const card = GAME_CARDS[id];

  test("its card agrees with its rules about early learners, and about who plays alone", () => {
    expect(card.earlyForm ?? false).toBe(about.earlyForm ?? false);
    const hasBot = card.ways.some(({ company }) => company === "bot");
    const choices = card.options.flatMap(({ key, choices }) => choices.map(({ value }) => ({ [key]: value })));
    for (const chosen of [{}, ...choices]) {
      const settings = settingsFor(id, "white", "session", chosen);
      const { min, max } = about.seats(settings);
      expect(min > 1, JSON.stringify(chosen)).toBe(hasBot && !card.isSolo?.(settings));
      expect(max).toBeLessThanOrEqual(MOST_SEATS);
    }
  });

  test.each(LEVELS)("as homework at level %s, right play earns minutes and moves the usual goal", (level) => {
    const kind = goalKindsOf(id)[0]!;
    const goal = { kind, count: usualCount(id, kind), days: 1 };
    // A bot need not know the solo forms.
    const options = card.ways.find(({ company }) => company === "bot")?.settings ?? {};
    const task: Task = { game: id, level, options, goal, focus: null, warmUp: false, bot: "easy" };
    const turn = nextTurn(task, level, EMPTY_TALLY, DAY);
    const work = playRightly(turn, level);
    expect(work.map(({ attempt }) => attempt.kind)).toContain(mainWorkOf(turn.game));
    const pieces = [...work, { attempt: null, practisedMs: 0 }];
    const tally = tallyOf(pieces.map((piece) => ({ ...piece, matchId: "m", game: turn.game, day: DAY })));
    expect(tally.msByDay[DAY]).toBeGreaterThan(0);
    expect(progressToward(goal, id, tally, DAY).count).toBeGreaterThan(0);
  });
});
