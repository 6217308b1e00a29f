import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { MatchLink } from "@/lib/client/use-match";

const server = vi.hoisted(() => ({ send: (_snapshot: unknown) => {}, moves: [] as unknown[] }));
vi.mock("@/lib/client/use-feed", () => ({
  watchFeed: (_feed: string, _params: unknown, onData: typeof server.send) => (server.send = onData),
}));
vi.mock("@/lib/client/outbox", () => ({
  Outbox: class {
    open() {}
    async add(move: unknown) {
      server.moves.push(move);
      server.send({ play: { questions: ["second"] } });
      return null;
    }
  },
}));

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  server.moves = [];
});

test.each([
  ["the tap has been drawn", (draw: () => void) => setTimeout(draw, 16), 40],
  ["a moment has passed in a hidden tab", () => {}, 300],
])("a move goes at once, and its answer is shown when %s", async (_when, frames, waitMs) => {
  vi.stubGlobal("requestAnimationFrame", frames);
  const link = new MatchLink("match");
  link.connect();
  server.send({ play: { questions: ["first"] } });
  const answered = vi.fn(() => link.read());
  void link.play(0, "flip").then(answered);
  expect(server.moves).toEqual([{ seat: 0, question: "first", move: "flip" }]);
  await vi.advanceTimersByTimeAsync(10);
  expect(link.read()).toEqual({ play: { questions: ["first"] } });
  await vi.advanceTimersByTimeAsync(waitMs);
  expect(answered).toHaveReturnedWith({ play: { questions: ["second"] } });
});
