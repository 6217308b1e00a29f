import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { BuiltFiles } from "@/lib/server/http/built-files";
import { listen } from "@/lib/server/http/listen";
import { sendToLesson } from "@/lib/server/http/to-lesson";
import { config } from "@/lib/server/runtime";
import { startSession } from "@/lib/server/sessions/start";
import { withFreshDatabase } from "@/tests/support/database";
import { cookieFor, makeClass, makeTeacher } from "@/tests/support/people";

withFreshDatabase();

/** Whatever `answer` declines is answered with the word "Next". */
async function serve(answer: (request: IncomingMessage, response: ServerResponse) => Promise<boolean>) {
  const http = createServer((request, response) => {
    void answer(request, response).then((answered) => answered || response.end("Next"));
  });
  const { port, close } = await listen(http, 0, "127.0.0.1");
  onTestFinished(() => {
    http.closeAllConnections();
    return close();
  });
  return (address: string, init?: RequestInit) =>
    fetch(`http://127.0.0.1:${port}${address}`, { redirect: "manual", ...init });
}

test("scripts and pictures are served compressed, and anything else is left to Next", async () => {
  const folder = path.join(config().dataDir, "static");
  mkdirSync(path.join(folder, "chunks"), { recursive: true });
  writeFileSync(path.join(folder, "chunks", "game.js"), "play()");
  const files = new BuiltFiles(folder, "public/pictures");
  const ask = await serve((request, response) => files.answer(request, response));

  const script = await ask("/_next/static/chunks/game.js?v=1");
  expect(Object.fromEntries(script.headers)).toMatchObject({
    "content-encoding": "gzip",
    "cache-control": "public, max-age=31536000, immutable",
  });
  expect(await script.text()).toBe("play()");
  const picture = await ask("/pictures/bee.svg");
  expect(Object.fromEntries(picture.headers)).toMatchObject({
    "content-type": "image/svg+xml",
    "cache-control": "public, max-age=86400",
  });
  expect(await picture.text()).toBe(readFileSync("public/pictures/bee.svg", "utf8"));

  const declined = [
    ask("/_next/static/chunks/none.js"),
    ask("/pictures/LICENSE.txt"),
    ask("/pictures/bee.svg", { method: "POST" }),
    ask("/pictures/bee.svg", { headers: { "accept-encoding": "identity" } }),
  ];
  for (const response of declined) expect(await (await response).text()).toBe("Next");
});

test("only a pupil whose lesson has begun is sent on from home", async () => {
  const teacher = await makeTeacher();
  const { id: classId, pupils } = await makeClass(teacher);
  const [pupil, adult] = [await cookieFor(pupils[0]!), await cookieFor(teacher)];
  const ask = await serve(sendToLesson);
  const goesTo = async (address: string, headers: Record<string, string>) =>
    (await ask(address, { headers })).headers.get("location");

  expect(await goesTo("/home", { cookie: pupil })).toBeNull();
  await startSession(teacher, classId, { game: "get-it", level: null, options: {} });
  expect(await goesTo("/home", { cookie: pupil })).toBe("/lesson");
  expect(await goesTo("/home", { cookie: pupil, rsc: "1" })).toBeNull();
  expect(await goesTo("/progress", { cookie: pupil })).toBeNull();
  expect(await goesTo("/home", { cookie: adult })).toBeNull();
  expect(await goesTo("/home", {})).toBeNull();
});
