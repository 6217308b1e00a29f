import { once } from "node:events";
import { get } from "node:http";
import fc from "fast-check";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import type { Actor } from "@/lib/server/auth/actor";
import { newGuest } from "@/lib/server/auth/pass";
import { FairQueue } from "@/lib/server/limits/fair-queue";
import { MOST_LEVELS } from "@/lib/server/limits/nesting";
import { Rate } from "@/lib/server/limits/rate";
import {
  MOST_HANDSHAKES_WAITING,
  MOST_SOCKETS,
  MOST_UNREAD,
  MOVES,
  NEW_SOCKETS,
  SocketLimits,
  TRAFFIC,
  WATCHES,
} from "@/lib/server/limits/sockets";
import { FEEDS } from "@/lib/server/live/feeds";
import { log } from "@/lib/server/log";
import { MoveQueue } from "@/lib/server/matches/queue";
import { answerMetrics } from "@/lib/server/metrics/answer";
import { withLiveServer } from "@/tests/support/live";
import { openMatch } from "@/tests/support/matches";
import { cookieFor, makeClass, makeTeacher } from "@/tests/support/people";
import type { SocketClient } from "@/tests/support/socket-client";

const live = withLiveServer();
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

const ONCE = { transports: ["websocket"], reconnection: false };
const PATIENTLY = { timeout: 10_000, interval: 100 };
const NOT_FOUND = { error: "notFound" };
const stray = (move: unknown = {}) => ({ matchId: "none", seat: 0, moveId: "one", question: "", move });
const nested = (levels: number): unknown => JSON.parse("[".repeat(levels) + "]".repeat(levels));
const closed = ({ socket }: SocketClient) => new Promise((resolve) => socket.once("disconnect", resolve));

async function twoPupils() {
  const teacher = await makeTeacher();
  const [amara, jonas] = (await makeClass(teacher)).pupils;
  return { teacher, amara: amara!, jonas: jonas! };
}

test("a message just under 32 kB is answered, and a far larger one closes the socket", async () => {
  const client = await live.connect((await twoPupils()).amara, ONCE);
  expect(await client.send(stray("x".repeat(32 * 1024 - 200)))).toEqual(NOT_FOUND);
  client.socket.emit("move", stray("x".repeat(5_000_000)));
  expect(await closed(client)).toMatch(/^transport/);
});

test("a WebSocket to any other path is closed", async () => {
  const request = get(`${live.origin}/elsewhere`, { headers: { connection: "Upgrade", upgrade: "websocket" } });
  expect(await once(request, "error")).toMatchObject([{ code: "ECONNRESET" }]);
});

test("a message nested to the limit is read, and a deeper one is refused", async () => {
  const client = await live.connect((await twoPupils()).amara, ONCE);
  expect(await client.send(stray(nested(MOST_LEVELS)))).toEqual(NOT_FOUND);
  for (const levels of [MOST_LEVELS + 1, 1000]) {
    expect(await client.send(stray(nested(levels)))).toEqual({ error: "invalid" });
    const watch = { id: 1, feed: "match", params: { matchId: "none", more: nested(levels) } };
    expect(await client.socket.emitWithAck("watch", watch)).toEqual({ error: "invalid" });
  }
});

test("moves past the rate wait for the next second, and none is lost", async () => {
  const { amara, jonas } = await twoPupils();
  const clients = await Promise.all(Array.from({ length: 10 }, () => live.connect(amara, ONCE)));
  const other = await live.connect(jonas, ONCE);
  const times: number[] = [];
  vi.spyOn(MoveQueue.prototype, "submit").mockImplementation(async (_match, _input, mover) => {
    if (mover?.id === amara.id) times.push(Date.now());
    return null;
  });
  const began = Date.now();
  const answers = clients.flatMap((client) => Array.from({ length: 8 }, () => client.send(stray())));
  expect(await other.send(stray())).toEqual({ refusal: null });
  expect(await Promise.all(answers)).toEqual(answers.map(() => ({ refusal: null })));
  // A slow machine only makes this longer. Timers may be a few milliseconds early by the wall clock.
  expect(times[MOVES.points]! - began).toBeGreaterThan(MOVES.seconds * 1000 - 50);
});

test.each(["websocket", "polling"])("a flood by %s is cut off and kept out, and nobody else is", async (transport) => {
  const { amara, jonas } = await twoPupils();
  const options = { transports: [transport], reconnection: false };
  const [flooder, other] = [await live.connect(amara, options), await live.connect(jonas, options)];
  for (let sent = 0; sent < TRAFFIC.points - 50; sent++) flooder.socket.emit("unwatch", 1);
  expect(await flooder.send(stray())).toEqual(NOT_FOUND);

  // A poll holds three large messages, and a slow machine cannot make enough polls in a second. It holds 2,000 small ones.
  const [length, junk] = transport === "polling" ? [2500, ""] : [100, "x".repeat(9000)];
  const flood = setInterval(() => Array.from({ length }, () => flooder.socket.emit("junk", junk)), 50);
  await closed(flooder).finally(() => clearInterval(flood));
  await expect(live.connect(amara, options)).rejects.toThrow();
  expect(await other.send(stray())).toEqual(NOT_FOUND);
});

test("guests at one address share an allowance, which is no pupil's there", async () => {
  const pupil = await live.connect((await twoPupils()).amara, ONCE);
  const guest = await live.connect(newGuest(), ONCE);
  const flood = setInterval(() => Array.from({ length: 50 }, () => guest.socket.emit("junk", "x".repeat(30_000))), 5);
  await closed(guest).finally(() => clearInterval(flood));
  await expect(live.connect(newGuest(), ONCE)).rejects.toThrow();
  expect(await pupil.send(stray())).toEqual(NOT_FOUND);
});

test("one person has a limited number of sockets, and closing one makes room", async () => {
  const { amara } = await twoPupils();
  const clients = [];
  for (let tab = 0; tab < MOST_SOCKETS.person; tab++) clients.push(await live.connect(amara, ONCE));
  await expect(live.connect(amara, ONCE)).rejects.toThrow();
  clients[0]!.close();
  await vi.waitFor(() => live.connect(amara, ONCE), { timeout: 20_000, interval: 200 });
});

test("a socket holds 16 watches, and stopping one makes room", async () => {
  const client = await live.connect((await twoPupils()).amara, ONCE);
  const watches = await Promise.all(Array.from({ length: 16 }, () => client.watch("call", null)));
  await expect(client.watch("call", null)).rejects.toThrow("tooMany");
  watches[0]!.stop();
  await client.watch("call", null);
});

test("a school's guests who all connect at once take turns, and none who is in is cut off", async () => {
  // The allowances then never start afresh, however slow the machine.
  vi.useFakeTimers({ toFake: ["Date", "setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const first = await live.connect(newGuest(), ONCE);
  const tries = Array.from({ length: 3 * NEW_SOCKETS.points }, () => live.connect(newGuest(), ONCE));
  const admitted = (await Promise.allSettled(tries)).filter(({ status }) => status === "fulfilled");
  expect(await first.send(stray())).toEqual(NOT_FOUND);
  expect(admitted).toHaveLength(NEW_SOCKETS.points - 1);
});

test("a new socket joins a line that is just short of the limit, and is refused by a full one", async () => {
  const { amara } = await twoPupils();
  const line = vi.spyOn(FairQueue.prototype, "waitingUnder").mockReturnValue(MOST_HANDSHAKES_WAITING - 1);
  expect(await (await live.connect(amara, ONCE)).send(stray())).toEqual(NOT_FOUND);
  line.mockReturnValue(MOST_HANDSHAKES_WAITING);
  await expect(live.connect(amara, ONCE)).rejects.toThrow("websocket error");
});

test("a browser that hangs up while its new socket waits does the server no harm", async () => {
  const admit = vi.spyOn(SocketLimits.prototype, "admit").mockReturnValue(new Promise(() => undefined));
  const headers = { connection: "Upgrade", upgrade: "websocket" };
  const request = get(`${live.origin}/socket.io/?EIO=4&transport=websocket`, { headers }).on("error", () => undefined);
  await vi.waitFor(() => expect(admit).toHaveBeenCalled(), PATIENTLY);
  const { socket } = admit.mock.lastCall![0];
  expect(() => socket.emit("error", new Error("read ECONNRESET"))).not.toThrow();
  socket.destroy();
  request.destroy();
});

test.each([
  ["move", MOVES, stray()],
  ["watch", WATCHES, { id: 1, feed: "call", params: null }],
] as const)("a %s that is waiting its turn is forgotten when its socket goes", async (name, allowance, message) => {
  const client = await live.connect((await twoPupils()).amara, ONCE);
  vi.spyOn(Rate.prototype, "take").mockImplementation(async function (this: Rate) {
    return Reflect.get(this, "allowance") !== allowance;
  });
  const wait = vi.spyOn(Rate.prototype, "wait");
  client.socket.emit(name, message);
  await vi.waitFor(() => expect(wait).toHaveBeenCalled(), PATIENTLY);
  client.close();
  await vi.waitFor(() => expect(wait).toHaveResolvedWith(false), PATIENTLY);
});

/** A connection by polling, which does only what it is told. */
async function bareConnection(actor: Actor) {
  const headers = { cookie: await cookieFor(actor) };
  const start = `${live.origin}/socket.io/?EIO=4&transport=polling`;
  const url = `${start}&sid=${JSON.parse((await (await fetch(start, { headers })).text()).slice(1)).sid}`;
  return {
    read: async () => (await fetch(url, { headers })).text(),
    /** False once the server has closed the connection. */
    send: (packets: string[]) =>
      fetch(url, { method: "POST", headers, body: packets.join("\x1e") }).then(
        ({ ok }) => ok,
        () => false,
      ),
  };
}

const [JOIN, PONG] = ["40", "3"];

test("a connection that asks to join many times at once is closed, and is not many sockets", async () => {
  const connection = await bareConnection((await twoPupils()).amara);
  await connection.send(Array.from({ length: 5 * MOST_SOCKETS.person }, () => JOIN));
  await vi.waitFor(async () => expect(await connection.send([PONG])).toBe(false), PATIENTLY);
});

test("answers wait for a slow reader up to a limit, past which its socket is closed", async () => {
  const connection = await bareConnection((await twoPupils()).amara);
  await connection.send([JOIN]);
  await connection.read();
  vi.spyOn(Rate.prototype, "take").mockResolvedValue(true);
  const ask = (count: number) => connection.send([PONG, ...Array.from({ length: count }, () => '421["move",0]')]);
  await ask(MOST_UNREAD - 10);
  expect(await connection.send([PONG])).toBe(true);
  expect((await connection.read()).match(/invalid/g)).toHaveLength(MOST_UNREAD - 10);
  await vi.waitFor(async () => expect(await ask(MOST_UNREAD / 2)).toBe(false), PATIENTLY);
});

test("seeded fuzz: every message gets a result or a named refusal, and nothing is logged as a fault", async () => {
  const { teacher, amara, jonas } = await twoPupils();
  const games = ["get-it", "number-hunt", "same-number-hunt"] as const;
  const [hers, his, theirs] = [await live.connect(amara), await live.connect(jonas), await live.connect(teacher)];
  const tables = [];
  for (const game of games) {
    const matchId = await openMatch(game, [amara, jonas]);
    const [watched] = await Promise.all([hers, his].map((client) => client.watch("match", { matchId })));
    await watched!.until(({ play }) => play);
    tables.push(watched!);
  }
  const faults = [vi.spyOn(log, "error"), vi.spyOn(log, "warn")];

  const word = fc.constantFrom("flip", "anotherCard", "step", "call", "ready", "__proto__", "constructor", "", "+");
  const value = fc.oneof(word, fc.integer({ min: -2, max: 20 }), fc.double(), fc.jsonValue({ maxDepth: 3 }));
  const field = fc.constantFrom("type", "place", "deal", "text", "matchId", "sessionId", "classId", "id");
  const junk = fc.oneof(value, fc.dictionary(field, value));
  const feed = fc.constantFrom("match", "toString", "__proto__", ...Object.keys(FEEDS));
  const move = fc.tuple(fc.constantFrom(...tables), junk).map(([{ latest }, sent]) => {
    const question = latest.play?.questions[0] ?? "";
    return ["move", { matchId: latest.id, seat: 0, moveId: crypto.randomUUID(), question, move: sent }] as const;
  });
  const watch = fc.tuple(fc.constant("watch"), fc.record({ id: fc.integer({ min: 90, max: 93 }), feed, params: junk }));
  const anything = fc.tuple(fc.constantFrom("move", "watch", "nextGame"), junk);

  const answers = new Set<string>();
  const messages = fc.sample(fc.oneof(move, watch, anything), { seed: 9, numRuns: 360 });
  await Promise.all(
    [hers, his, theirs].map(async ({ socket }, share) => {
      for (const [name, message] of messages.filter((_, at) => at % 3 === share)) {
        const answer = await socket.timeout(30_000).emitWithAck(name, message);
        answers.add(answer.error ?? (answer.refusal ? "refused" : "done"));
      }
    }),
  );
  expect([...answers].filter((answer) => answer !== "done").sort()).toEqual(["invalid", "notFound", "refused"]);
  expect(faults.flatMap(({ mock }) => mock.calls)).toEqual([]);
});

test("metrics are off without a token, and with one count sockets, moves, their time and the loop's delay", async () => {
  const token = "a-token-of-some-length";
  expect((await answerMetrics(`Bearer ${token}`)).status).toBe(404);
  vi.stubEnv("NUMBERYARD_METRICS_TOKEN", token);
  await live.restart();
  const { amara, jonas } = await twoPupils();
  const matchId = await openMatch("get-it", [amara, jonas]);
  const clients = [await live.connect(amara), await live.connect(jonas)];
  const [watched] = await Promise.all(clients.map((client) => client.watch("match", { matchId })));
  await clients[0]!.play(await watched!.until(({ play }) => play), { type: "nonsense" });
  await clients[0]!.send(stray());

  for (const wrong of [null, token, `Bearer ${token}x`]) expect((await answerMetrics(wrong)).status).toBe(401);
  const lines = (await (await answerMetrics(`Bearer ${token}`)).text()).split("\n");
  expect(lines).toEqual(
    expect.arrayContaining([
      "numberyard_sockets 2",
      'numberyard_moves_total{answer="refused"} 1',
      'numberyard_moves_total{answer="notFound"} 1',
      "numberyard_move_seconds_count 1",
      expect.stringMatching(/^nodejs_eventloop_lag_p99_seconds \d/),
    ]),
  );
});
