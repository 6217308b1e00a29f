import { Server } from "socket.io";
import { expect, onTestFinished, test, vi } from "vitest";
import { openChannel } from "@/lib/server/db/postgres/channel";
import { poolSettings } from "@/lib/server/db/postgres/connect";
import { OneWriterPostgres } from "@/lib/server/db/postgres/one-writer";
import { POSTGRES } from "@/tests/support/database";
import { dropDatabase, newDatabase, sql } from "@/tests/support/postgres";
import { faultyWire } from "@/tests/support/wire";

async function database() {
  const url = await newDatabase(POSTGRES!);
  onTestFinished(() => dropDatabase(url));
  return url;
}

async function serverOn(url: string) {
  const onListening = vi.fn();
  const channel = openChannel(url, onListening);
  const io = new Server({ adapter: channel.adapter });
  const heard: string[] = [];
  io.on("news", (text: string) => heard.push(text));
  onTestFinished(async () => {
    await io.of("/").adapter.close();
    await channel.close();
  });
  await vi.waitUntil(() => onListening.mock.calls.length > 0, 20_000);
  return { io, heard };
}

test("a message of any length about NOTIFY's limit reaches the other server", async () => {
  const url = await database();
  const [one, other] = [await serverOn(url), await serverOn(url)];
  const lengths = Array.from({ length: 120 }, (_, at) => 7880 + at);
  for (const length of lengths) one.io.serverSideEmit("news", "x".repeat(length));
  await expect.poll(() => other.heard.map((text) => text.length).sort(), { timeout: 20_000 }).toEqual(lengths);
});

test("LISTEN is sent once: losing a second would leave two listeners, and every message heard twice", async () => {
  const url = await database();
  let listens = 0;
  const wire = await faultyWire(url, (sent) => (sent.includes("LISTEN") && ++listens === 2 ? "cut" : "pass"));
  const [one, other] = [await serverOn(url), await serverOn(wire)];
  one.io.serverSideEmit("news", "hello");
  await expect.poll(() => other.heard, { timeout: 10_000 }).toEqual(["hello"]);
  expect(listens).toBe(1);
});

test("a connection that falls silent is given up, and the next writer gets its turn", async () => {
  const url = await database();
  const wire = await faultyWire(url, (sent) => (sent.includes("unheard") ? "lose" : "pass"));
  const adapter = await new OneWriterPostgres(poolSettings(wire, 1500)).connect();
  onTestFinished(() => adapter.dispose());
  const claim = (name: string) =>
    adapter.executeRaw({ sql: `INSERT INTO "_jobs" VALUES ('${name}', now())`, args: [], argTypes: [] });
  const [lost, next] = [claim("unheard"), claim("next")];
  await expect(lost).rejects.toThrow("said nothing");
  await next;
  expect(await sql(url, `SELECT "name" FROM "_jobs"`)).toEqual([{ name: "next" }]);
});
