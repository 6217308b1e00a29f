import { UnrecognizedActionError } from "next/dist/client/components/unrecognized-action-error";
import { createServer, type IncomingMessage } from "node:http";
import { expect, onTestFinished, test, vi } from "vitest";
import { failureWords } from "@/components/ui/failure-words";
import { actorFromCookies } from "@/lib/server/auth/cookies";
import { passwordMatches } from "@/lib/server/auth/passwords";
import { listen } from "@/lib/server/http/listen";
import { FairQueue } from "@/lib/server/limits/fair-queue";
import { ADDRESS_HEADER, admitNewGuest } from "@/lib/server/limits/new-guests";
import {
  MOST_BODY_BYTES,
  MOST_WAITING,
  NEW_GUESTS,
  PASSWORDS,
  RequestLimits,
  REQUESTS_A_PERSON,
} from "@/lib/server/limits/requests";
import { Rate } from "@/lib/server/limits/rate";
import { addressOf } from "@/lib/server/limits/sender";
import { config, setConfig } from "@/lib/server/runtime";
import { withFreshDatabase } from "@/tests/support/database";
import { cookieFor, makeClass, makeTeacher } from "@/tests/support/people";

withFreshDatabase();

/** A server behind the limits, whose every page first does `work`. */
async function serve(work: (request: IncomingMessage) => unknown = () => {}) {
  const limits = new RequestLimits();
  const http = createServer((request, response) => {
    void limits.inTurn(request, response, async () => {
      await work(request);
      response.end("a page");
    });
  });
  const { port, close } = await listen(http, 0, "127.0.0.1");
  onTestFinished(() => {
    http.closeAllConnections();
    return close();
  });
  return async (path: string, init?: RequestInit) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, init);
    return `${response.status} ${await response.text()}`;
  };
}

test("a form of 1 MB is taken, and a larger one is refused with the reason", async () => {
  const ask = await serve();
  const post = (bytes: number) => ask("/", { method: "POST", body: "x".repeat(bytes) });
  expect(await post(MOST_BODY_BYTES)).toBe("200 a page");
  for (const bytes of [MOST_BODY_BYTES + 1, 20 * MOST_BODY_BYTES])
    expect(await post(bytes)).toMatch(/^413 .*over 1 MB/);
});

test("a form that a limit turns away gives the limit's reason, and other failures give their own", async () => {
  const ask = await serve();
  const refusal = (await ask("/", { method: "POST", body: "x".repeat(MOST_BODY_BYTES + 1) })).slice(4);
  expect(failureWords(new Error(refusal))).toBe(refusal);
  vi.spyOn(Rate.prototype, "take").mockResolvedValue(false);
  const tooFast = await ask("/", { headers: { cookie: await cookieFor(await makeTeacher()) } });
  expect(failureWords(new Error(tooFast.slice(4)))).toMatch(/^Too much has been asked at once/);
  expect(failureWords(new UnrecognizedActionError("Not found"))).toMatch(/has been updated.*reload/);
  expect(failureWords(Object.assign(new Error("Hidden"), { digest: "42" }))).toMatch(/on the server.*Reference 42/);
  expect(failureWords(new TypeError("Failed to fetch"))).toMatch(/Check the connection/);
});

test("a query just under 16 kB is taken, and a far longer one is refused", async () => {
  const ask = await serve();
  expect(await ask(`/?q=${"x".repeat(15_000)}`)).toBe("200 a page");
  expect(await ask(`/?q=${"x".repeat(60_000)}`)).toMatch(/^431/);
});

test("one pupil's pile of requests is refused past its limit, while a classmate is served", async () => {
  const [amara, jonas] = await Promise.all((await makeClass(await makeTeacher())).pupils.map(cookieFor));
  const { promise: opened, resolve: open } = withResolvers();
  const ask = await serve(() => opened);
  const flood = Array.from({ length: 3 * MOST_WAITING.person }, () => ask("/", { headers: { cookie: amara! } }));
  expect(await Promise.race(flood)).toMatch(/^429 Too much/);
  const classmate = ask("/", { headers: { cookie: jonas! } });
  open();
  expect(await classmate).toBe("200 a page");
  const served = (await Promise.all(flood)).filter((answer) => answer.startsWith("200"));
  expect(served.length).toBeGreaterThanOrEqual(MOST_WAITING.person);
});

test("a person's requests are served up to the allowance and refused after it, and a visitor's are not counted", async () => {
  const headers = { cookie: await cookieFor(await makeTeacher()) };
  const ask = await serve();
  // Each request counts for half of the allowance, which spares making a thousand.
  const { take } = Rate.prototype;
  vi.spyOn(Rate.prototype, "take").mockImplementation(function (this: Rate, key) {
    return take.call(this, key, REQUESTS_A_PERSON.points / 2);
  });
  const statuses = async (init: RequestInit) =>
    (await Promise.all([1, 2, 3].map(() => ask("/", init)))).map((answer) => answer.slice(0, 3)).sort();
  expect(await statuses({ headers })).toEqual(["200", "200", "429"]);
  expect(await statuses({})).toEqual(["200", "200", "200"]);
});

function withResolvers() {
  let resolve = () => {};
  const promise = new Promise<void>((settle) => (resolve = settle));
  return { promise, resolve };
}

test("an address may make four classes of guests in a minute, and no more", async () => {
  const ask = await serve();
  const signIn = () => ask("/api/auth/callback/guest", { method: "POST" });
  expect(new Set(await Promise.all(Array.from({ length: NEW_GUESTS.points }, signIn)))).toEqual(
    new Set(["200 a page"]),
  );
  expect(await signIn()).toMatch(/^429 Too many guests/);
  expect(await ask("/api/auth/callback/%67uest", { method: "POST" })).toMatch(/^429 Too many guests/);
  expect(await ask("/api/auth/callback/pupil", { method: "POST" })).toBe("200 a page");
});

test("guests who are made by starting a game count too, whatever address they claim", async () => {
  const refusals: unknown[] = [];
  const ask = await serve(({ headers }) =>
    admitNewGuest({ get: (name) => String(headers[name]) }).catch(({ message }) => refusals.push(message)),
  );
  const start = (_: unknown, at: number) => ask("/", { method: "POST", headers: { [ADDRESS_HEADER]: `10.0.0.${at}` } });
  await Promise.all(Array.from({ length: NEW_GUESTS.points + 1 }, start));
  expect(refusals).toEqual([expect.stringMatching(/^Too many guests/)]);
});

test("a sender may try only so many passwords in a minute, and pupils there still sign in", async () => {
  const ask = await serve();
  const signIn = (who: string) => ask(`/api/auth/callback/${who}`, { method: "POST" });
  const answers = await Promise.all(Array.from({ length: PASSWORDS.points }, () => signIn("teacher")));
  expect(new Set(answers)).toEqual(new Set(["200 a page"]));
  expect(await signIn("teacher")).toMatch(/^429 Too many passwords/);
  expect(await signIn("pupil")).toBe("200 a page");
});

test("a pupil's cookie is opened without waiting for a pile of passwords to be checked", async () => {
  const cookie = await cookieFor((await makeClass(await makeTeacher())).pupils[0]!);
  const cheapHash = "scrypt$8192$8$1$c2FsdA==$a2V5";
  let checked = 0;
  const pile = Array.from({ length: 16 }, () => passwordMatches("a guess", cheapHash).then(() => checked++));
  expect(await actorFromCookies(cookie)).toMatchObject({ kind: "pupil" });
  expect(checked).toBeLessThan(pile.length / 2);
  await Promise.all(pile);
});

test("keys take turns, a failure frees its place, and so does a job that never ends", async () => {
  const queue = new FairQueue(1, 5);
  const order: string[] = [];
  const run = (key: string) => queue.run(key, async () => void order.push(key));
  void queue.run("stuck", () => new Promise(() => {}));
  const failed = expect(queue.run("bad", () => Promise.reject(new Error("broken")))).rejects.toThrow("broken");
  await Promise.all([..."aaaabbc"].map(run));
  await failed;
  expect(order.join("")).toBe("abcabaa");
});

test("a forwarded address is believed only from a nearby proxy, and only its last hop", () => {
  const from = (remoteAddress: string, told?: string) =>
    addressOf({ socket: { remoteAddress }, headers: { "x-forwarded-for": told } } as unknown as IncomingMessage);
  expect(from("127.0.0.1", "203.0.113.9")).toBe("127.0.0.1");
  setConfig({ ...config(), publicUrl: "https://maths.example.org" });
  expect(from("::ffff:127.0.0.1", "192.0.2.1, 203.0.113.9")).toBe("203.0.113.9");
  expect(from("198.51.100.7", "203.0.113.9")).toBe("198.51.100.7");
  expect([from("10.0.0.2"), from("10.0.0.2", "nonsense")]).toEqual(["10.0.0.2", "10.0.0.2"]);
});
