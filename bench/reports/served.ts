import { fork } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { z } from "zod";
import { teacherActor } from "@/lib/server/auth/teachers";
import { pupilsOf } from "@/lib/server/classes/pupils";
import { db } from "@/lib/server/db/client";
import { reportPathFor } from "@/lib/server/parents/links";
import { insideSchool } from "@/tests/support/inside-school";
import { cookieFor } from "@/tests/support/people";

/** The longest turn of the event loop since the last reading, by the clock and in processor time, and the memory in use. */
const readingSchema = z.object({ stallMs: z.number(), busyMs: z.number(), heldMb: z.number() });

/** What a request needs to know of a school. */
export interface Scene {
  cookie: string;
  classPath: string;
  pupilPath: string;
  parentPath: string;
  firstDay: string;
  attempts: number;
}

export interface Served extends Scene {
  get(path: string): Promise<Response>;
  /** `collect` has the garbage collected first. */
  ask(question: "look" | "collect"): Promise<z.infer<typeof readingSchema>>;
  stop(): Promise<void>;
}

async function sceneIn(): Promise<Scene> {
  const teacher = teacherActor(await db().teacher.findFirstOrThrow());
  const { classId } = await db().teaching.findFirstOrThrow();
  const pupilId = (await pupilsOf(teacher, classId)).at(-1)?.id ?? "";
  const { _min, _sum } = await db().dayTotal.aggregate({ _min: { day: true }, _sum: { attempts: true } });
  return {
    cookie: await cookieFor(teacher),
    classPath: `/desk/classes/${classId}`,
    pupilPath: `/desk/classes/${classId}/pupils/${pupilId}`,
    parentPath: await reportPathFor(teacher, classId, pupilId),
    firstDay: _min.day ?? "",
    attempts: _sum.attempts ?? 0,
  };
}

/** The real `numberyard serve`, on loopback. */
export async function serve(dataDir: string): Promise<Served> {
  const scene = await insideSchool({ dataDir }, sceneIn);
  const flags = ["serve", "--host", "127.0.0.1", "--port", "0", "--data", dataDir];
  const server = fork(new URL("../../bin/numberyard.mjs", import.meta.url), flags, {
    execArgv: ["--expose-gc", "--import", new URL("probe.mjs", import.meta.url).href],
    stdio: ["ignore", "pipe", "inherit", "ipc"],
  });
  let origin: string | undefined;
  for await (const line of createInterface(server.stdout ?? process.stdin)) {
    origin = /http:\/\/[\w.]+:(\d+)/.exec(line)?.[0];
    if (origin) break;
  }
  if (!origin) throw new Error("The server did not start.");
  return {
    ...scene,
    async get(path) {
      // A parent has no account.
      const headers: Record<string, string> = path === scene.parentPath ? {} : { cookie: scene.cookie };
      const response = await fetch(origin + path, { headers, redirect: "manual" });
      if (response.status !== 200) throw new Error(`${path} answered ${response.status}.`);
      return response;
    },
    async ask(question) {
      server.send(question);
      return readingSchema.parse((await once(server, "message"))[0]);
    },
    async stop() {
      server.kill();
      await once(server, "exit");
    },
  };
}
