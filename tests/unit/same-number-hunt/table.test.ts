import { expect, test } from "vitest";
import { sameNumberHunt } from "@/lib/games/same-number-hunt";
import { BEAT_MS } from "@/lib/games/same-number-hunt/board";
import { plainProfile } from "@/lib/learning/profile";
import { callAndWait, hunting, lengthOfPhase, looking, outcomes, rightCall, scores, wrongCall } from "./match";

const BUZZ = { type: "buzz" } as const;
const SKIP = { type: "skip" } as const;
const READY = { type: "ready" } as const;
const UNTIMED = { pace: "untimed" } as const;

test("A1: while the tiles are down, two different boards give the same view but for the target", () => {
  const [one, other] = [1, 2].map((seed) => ({ ...hunting({}, [{}, {}], seed).view(0), hunt: null }));
  expect(one).toEqual(other);
});

test("A3: one player at double pace doubles the look, the buzzer, the answer and the flash for both", () => {
  const match = looking({}, [{}, { pace: "double" }]);
  const steps = [() => 0, () => match.skipToDue(), () => match.play(0, BUZZ), () => match.play(0, wrongCall(match))];
  const lengths = steps.map((step) => {
    step();
    return lengthOfPhase(match);
  });
  expect(lengths).toEqual([10_000, 60_000, 20_000, 3 * BEAT_MS + 6_000]);
});

test("A3: with no clock the look ends when all have pressed Ready", () => {
  const match = looking({}, [UNTIMED, {}]);
  match.play(0, READY);
  match.wait(600_000);
  expect(match.state.phase.name).toBe("look");
  match.play(1, READY);
  expect(match.state.phase.name).toBe("open");
  expect(looking().play(0, READY)).toEqual({ refused: "notNow" });
});

test("A3: with no clock nothing times out, flashes are doubled, and a target is skipped when all press Skip", () => {
  const match = hunting({}, [UNTIMED, {}]);
  match.play(0, SKIP);
  match.play(1, BUZZ);
  expect(lengthOfPhase(match)).toBeNull();
  match.play(1, wrongCall(match));
  expect(lengthOfPhase(match)).toBe(3 * BEAT_MS + 6_000);
  match.skipToDue();
  match.play(0, { type: "pass" });
  match.wait(600_000);
  expect(match.state.phase.name).toBe("open");
  match.play(1, SKIP);
  expect(match.state.phase.name).toBe("skipped");
  match.skipToDue();
  expect(match.state.hunt?.skips).toEqual([]);
});

test("A3: a bot never holds up Ready or Skip", () => {
  const match = looking({}, [UNTIMED, { bot: "hard" }]);
  match.play(0, READY);
  match.play(0, SKIP);
  expect(match.state).toMatchObject({ drawn: 1, phase: { name: "skipped" } });
});

test("A3: a Pass is a miss at any pace", () => {
  const match = hunting();
  match.play(0, BUZZ);
  match.play(0, { type: "pass" });
  expect(match.state).toMatchObject({ phase: { name: "answer", seat: 1, after: "pass" }, hunt: { misses: 1 } });
});

test("A3: a teacher moves a stalled table on", () => {
  const match = hunting({}, [UNTIMED, {}]);
  match.play(0, BUZZ);
  const phases = [1, 2, 3].map(() => {
    match.input({ type: "next" });
    return match.state.phase.name;
  });
  expect(phases).toEqual(["answer", "open", "skipped"]);
});

test("A3: a change of pace takes effect at once, with the whole of the new time", () => {
  const match = hunting({}, [UNTIMED, {}]);
  match.play(0, BUZZ);
  match.wait(60_000);
  match.input({ type: "change", seat: 0, profile: plainProfile("gold") });
  expect(match.state.phase).toMatchObject({ name: "answer", seat: 0, until: match.now + 10_000 });
});

test("A4: the second of two buzzes or calls is told who was first, and is not marked wrong", () => {
  for (const picksFirst of [false, true]) {
    const match = hunting();
    const question = sameNumberHunt.question(match.state, 1);
    const move = picksFirst ? rightCall(match) : BUZZ;
    match.play(0, move);
    expect(match.play(1, move, question)).toEqual({ refused: "beaten", detail: 0 });
    expect(outcomes(match)).toEqual(picksFirst ? ["0 right"] : []);
  }
});

test("A4: a delayed call is not judged against the next target, nor taken as a chance", () => {
  for (const first of [rightCall, wrongCall]) {
    const match = hunting();
    const question = sameNumberHunt.question(match.state, 1);
    const delayed = wrongCall(match);
    callAndWait(match, 0, first(match));
    expect(match.play(1, delayed, question)).toEqual({ refused: "late" });
  }
});

test("A4: a call sent twice counts once", () => {
  const match = hunting({ mode: "practice" }, [{}]);
  const question = sameNumberHunt.question(match.state, 0);
  const input = { type: "move", seat: 0, moveId: "again", question, move: wrongCall(match) } as const;
  expect([match.input(input), match.input(input)]).toEqual([null, null]);
  expect([scores(match), outcomes(match)]).toEqual([[-1], ["0 wrong"]]);
});

test("A5: a player who has gone is not waited for after 20 s", () => {
  const match = looking({}, [UNTIMED, {}]);
  match.play(0, READY);
  match.disconnect(1);
  match.wait(19_999);
  expect(match.state.phase.name).toBe("look");
  match.wait(1);
  expect(match.state.phase.name).toBe("open");
});

test("A5: a bot gives up the call of a player who has gone, and it is not recorded as their work", () => {
  const match = hunting({}, [UNTIMED, {}]);
  match.play(1, BUZZ);
  match.disconnect(1);
  match.wait(30_000);
  expect(match.state.phase).toMatchObject({ name: "answer", seat: 0 });
  expect(match.work).toEqual([]);
});

test("A5: a game against a bot stands still while its player is gone", () => {
  const match = hunting({}, [{}, { bot: "hard" }]);
  const before = match.view(0);
  match.disconnect(0);
  match.wait(3 * 86_400_000);
  match.connect(0);
  expect(match.view(0)).toEqual(before);
});

test("A3: a change that leaves the pace alone gives no more time, and a new pace does not stretch a flash", () => {
  const match = hunting();
  const { until } = match.state.phase;
  match.wait(5_000);
  match.input({ type: "change", seat: 0, profile: plainProfile("gold") });
  expect(match.state.phase.until).toBe(until);
  match.play(0, wrongCall(match));
  match.input({ type: "change", seat: 0, profile: { ...plainProfile("gold"), pace: "double" } });
  expect(lengthOfPhase(match)).toBe(3 * BEAT_MS + 3_000);
});

test("A4, S8: nobody is beaten by their own buzz, and the chance after a time-out says why it came", () => {
  const match = hunting();
  match.play(0, BUZZ);
  expect([match.play(0, BUZZ), match.state.phase]).toMatchObject([{ refused: "notNow" }, { after: "buzz" }]);
  match.skipToDue();
  expect(match.state.phase).toMatchObject({ seat: 1, after: "timeOut" });
});

test("S1: the whole board is shown once the match is over", () => {
  const match = hunting();
  match.input({ type: "finish" });
  expect(match.view().faces).toEqual(match.state.board);
});
