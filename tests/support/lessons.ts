import { afterEach, expect, vi } from "vitest";
import type { View } from "@/lib/games/get-it/view-types";
import type { Level } from "@/lib/learning/levels";
import type { MatchSnapshot } from "@/lib/live/protocol";
import type { PupilActor } from "@/lib/server/auth/actor";
import { db } from "@/lib/server/db/client";
import { changeLesson } from "@/lib/server/sessions/change";
import { controlLesson, type Control } from "@/lib/server/sessions/controls";
import type { Place } from "@/lib/server/sessions/place";
import { finishMatches } from "@/lib/server/sessions/seat";
import { startSession } from "@/lib/server/sessions/start";
import { withLiveServer } from "./live";
import { makeClass, makeTeacher } from "./people";
import type { SocketClient, Watched } from "./socket-client";

export const eventually = <Value>(check: () => Value | Promise<Value>) => vi.waitFor(check, { timeout: 30_000 });

/** Moves the wall clock on. It then runs as before. */
export function skip(ms: number) {
  if (!vi.isFakeTimers()) vi.useFakeTimers({ toFake: ["Date"], shouldAdvanceTime: true, advanceTimeDelta: 10 });
  vi.setSystemTime(Date.now() + ms);
}

/** A pupil's device in a lesson: as the page does, it watches its place, and the match that it is sent to. */
export class Device {
  private watching: { id: string; watched: Promise<Watched<MatchSnapshot>> } | undefined;

  constructor(
    readonly pupil: PupilActor,
    readonly client: SocketClient,
    readonly place: Watched<Place>,
  ) {
    // socket.io takes a jump in the date for a lost heartbeat, and the jumps that `skip` makes are the server's alone.
    Object.assign(client.socket.io.engine, { _hasPingExpired: () => false });
    client.socket.on("update", () => this.follow());
    this.follow();
  }

  get id() {
    return this.pupil.id;
  }

  get matchId() {
    return this.place.latest.status === "seated" ? this.place.latest.matchId : undefined;
  }

  private follow() {
    const { matchId } = this;
    if (matchId === this.watching?.id) return;
    this.watching?.watched.then(
      ({ stop }) => stop(),
      () => {},
    );
    this.watching = matchId ? { id: matchId, watched: this.client.watch("match", { matchId }) } : undefined;
    this.watching?.watched.catch(() => {});
  }

  /** Waits until the match on this device passes the check: by default, until it has begun. */
  sees(check: (snapshot: MatchSnapshot) => unknown = ({ play, result }) => play && !result) {
    return eventually(async () => {
      const latest = (await this.watching?.watched)?.latest;
      if (!latest || !check(latest))
        throw new Error(`${this.pupil.name} is at ${JSON.stringify(latest ?? this.place.latest)}`);
      return latest;
    });
  }

  /** Presses Next game, once there is a result. */
  async next() {
    const { id } = await this.sees(({ result }) => result);
    expect(await this.client.socket.emitWithAck("nextGame", id)).toEqual({ done: true });
    return id;
  }

  /** In Get It!, adds the first two tiles, and states a result that is out by `error`. */
  async add(error = 0) {
    const snapshot = await this.sees();
    const [left, right] = ownView(snapshot).tiles;
    const answer = String(Number(left!.value) + Number(right!.value) + error);
    const { refusal } = (await this.client.play(snapshot, {
      type: "step",
      left: left!.id,
      operator: "+",
      right: right!.id,
      answer,
    })) as { refusal: { refused: string } | null };
    if (refusal) throw new Error(refusal.refused);
    return answer;
  }
}

export const ownView = (snapshot: MatchSnapshot) => (snapshot.play!.view as View).own!;

const LEVEL_OF: Record<string, Level> = { e: "early", w: "white", g: "gold" };
const NAMES = ["Amara", "Ben", "Chen", "Dina", "Eli", "Femi", "Gita", "Hugo"];

/** Call at the top of a test file. `lessonOf("wwg")` then starts a lesson for two White pupils and a Gold one. */
export function withLessons() {
  const live = withLiveServer();
  afterEach(() => void vi.useRealTimers());

  async function lessonOf(levels: string, choices: object = {}, names = NAMES) {
    const teacher = await makeTeacher();
    const { id: classId, pupils } = await makeClass(teacher, { names: names.slice(0, levels.length) });
    for (const [at, { id }] of pupils.entries()) {
      await db().pupil.update({ where: { id }, data: { level: LEVEL_OF[levels[at]!] } });
    }
    const sessionId = await startSession(teacher, classId, { game: "get-it", level: null, options: {}, ...choices });
    const view = await (await live.connect(teacher)).watch("lesson", { sessionId });
    const control = (sent: Control) => controlLesson(teacher, sessionId, sent);

    async function join(at: number, options?: Parameters<typeof live.connect>[1]) {
      const client = await live.connect(pupils[at]!, options);
      const device = new Device(pupils[at]!, client, await client.watch("place", { sessionId }));
      await eventually(() =>
        db().participant.findFirstOrThrow({ where: { sessionId, pupilId: device.id, serverId: { not: null } } }),
      );
      return device;
    }

    /** The first so many join while the class is paused, so that however slow the machine they are seated together. */
    async function seat(count = pupils.length) {
      await control({ type: "pause" });
      const devices = await Promise.all(pupils.slice(0, count).map((_, at) => join(at)));
      if (count < pupils.length) skip(20_000);
      await control({ type: "resume" });
      await Promise.all(devices.map((device) => device.sees()));
      return devices as [Device, Device, Device, Device, Device, Device];
    }

    /** Waits for these tables, each written as its pupils' initials with "+" for a bot, such as "AB" and "C+". */
    function tablesBecome(...wanted: (string | RegExp)[]) {
      return view.until(({ tables, pupils: shown }) => {
        const initial = (id: string) => shown.find((pupil) => pupil.id === id)!.name[0];
        const written = tables
          .map(
            ({ pupilIds, match }) =>
              pupilIds.map(initial).sort().join("") + (match ? "+".repeat(match.bots.length) : "?"),
          )
          .sort();
        const fits = (each: string | RegExp, at: number) =>
          typeof each === "string" ? each === written[at] : each.test(written[at]!);
        return written.length === wanted.length && wanted.every(fits);
      });
    }

    const finishAll = () => changeLesson(teacher, sessionId, (batch) => finishMatches(batch, sessionId));
    return { teacher, classId, pupils, sessionId, view, control, join, seat, tablesBecome, finishAll };
  }
  return { live, lessonOf };
}
