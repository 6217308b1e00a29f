import { seatPupils } from "@/lib/games/seating";
import { maySit } from "@/lib/games/seating/rules";
import { gameOf } from "@/lib/games/settings-for";
import { freshRandom } from "@/lib/server/fresh-seed";
import { log } from "@/lib/server/log";
import type { Activity } from "./activities";
import { seatAlone } from "./alone";
import { isEarly } from "./early";
import { awaitsAnyone, keepCompany, seatLatecomer } from "./latecomers";
import type { LessonPupil } from "./lesson";
import { Room } from "./room";
import { note, withdraw } from "./seat";
import { heldUntil, isArriving, isWaiting, lonelyUntil, seatedAt } from "./waits";

const LOOK_AGAIN_MS = 5000;

/** A game that cannot be dealt to one pupil must not stop the rest of the class. Answers null if it failed. */
async function attempt<Value>(pupils: LessonPupil[], deal: () => Promise<Value>): Promise<Value | null> {
  try {
    return await deal();
  } catch (error) {
    log.error({ err: error, pupilIds: pupils.map(({ id }) => id) }, "A match could not be dealt");
    return null;
  }
}

async function dealTable(room: Room, pupils: LessonPupil[]): Promise<void> {
  if ((await attempt(pupils, () => room.deal(pupils))) !== null || pupils.length === 1) return;
  for (const pupil of pupils) await dealTable(room, [pupil]);
}

/** Someone with nobody to play: a spare seat, or a short wait for company, or a bot. Answers the end of the wait. */
async function seatOddOne(room: Room, pupil: LessonPupil, arriving: boolean): Promise<number | null> {
  const { rules, batch } = room;
  // While the class is still signing in, a table begun with a bot is soon filled, and stays the size that was chosen.
  const reach = { upTo: arriving ? rules.size : rules.size + 1, anyLevel: !arriving };
  if (await attempt([pupil], () => seatLatecomer(room, pupil, reach))) return null;
  await note(batch, [pupil], { tableNumber: room.at(pupil.row.tableNumber).length > 1 ? null : pupil.row.tableNumber });
  const until = gameOf(room.game).about.takesLatecomers ? 0 : lonelyUntil(room, pupil, arriving);
  if (until > batch.wall) return until;
  await dealTable(room, [pupil]);
  return null;
}

/** In a small group, games may never end together. So a child's second bot game in a row gives way to a classmate. */
async function callOddOne(room: Room, free: LessonPupil[]): Promise<LessonPupil[]> {
  if (room.rules.max > room.rules.min) return [];
  const takesTurn = (odd: LessonPupil, pupil: LessonPupil): boolean =>
    pupil.row.botGames + 2 <= odd.row.botGames && !room.sitter(pupil).party?.chosen;
  const odd = room
    .running()
    .flatMap(({ pupils }) => (pupils.length === 1 ? pupils : []))
    .filter((pupil) => pupil.connected && !pupil.row.takenOut && maySit(room.rules, pupil.id, free))
    .find((pupil) => free.some((other) => takesTurn(pupil, other)));
  if (odd) await withdraw(room.batch, room.lesson, [odd]);
  return odd ? [odd] : [];
}

async function seatAll(room: Room, free: LessonPupil[], arriving: boolean): Promise<number[]> {
  const ready = [...free, ...(await callOddOne(room, free))];
  const partyOf = (pupil: LessonPupil): string => room.sitter(pupil).party?.name ?? pupil.id;
  const loose = ready.filter((pupil) => !ready.some((other) => other !== pupil && partyOf(other) === partyOf(pupil)));
  for (const pupil of loose) {
    // Only a newcomer is put into a match that has begun merely because it has a seat to spare.
    const reach = { upTo: pupil.row.tableNumber === null ? room.rules.size : 0, anyLevel: false };
    await attempt([pupil], () => seatLatecomer(room, pupil, reach));
  }
  const sitters = ready.filter(isWaiting).map((pupil) => room.sitter(pupil));
  const tables = seatPupils(sitters, room.rules, freshRandom());
  const waits: number[] = [];
  for (const table of tables.sort((a, b) => b.length - a.length)) {
    const pupils = ready.filter(({ id }) => table.some((sitter) => sitter.id === id));
    const [only, second] = pupils;
    if (only && !second) waits.push((await seatOddOne(room, only, arriving)) ?? Infinity);
    else await dealTable(room, pupils);
  }
  return waits;
}

/** Seats those who have waited long enough, and answers when the rest will have. */
async function fill(room: Room, everyone: LessonPupil[]): Promise<number[]> {
  const { wall } = room.batch;
  const waiting = everyone.filter((pupil) => room.takes(pupil));
  const arriving = waiting.length > 0 && (await isArriving(room));
  const ready = waiting.filter((pupil) => heldUntil(room, pupil) <= wall);
  const times = waiting.map((pupil) => Math.max(heldUntil(room, pupil), seatedAt(room, pupil, arriving)));
  return times.some((time) => time <= wall) ? [...times, ...(await seatAll(room, ready, arriving))] : times;
}

/** The session's game at tables. Early learners have their own game, alone or together, and a warm-up is played alone. */
export const tables: Activity = {
  async tend(batch, lesson) {
    const room = await Room.of(batch, lesson);
    const waiting: LessonPupil[] = [];
    for (const pupil of lesson.pupils.filter(isWaiting)) {
      if ((await attempt([pupil], () => seatAlone(batch, lesson, pupil))) === false) waiting.push(pupil);
    }
    const times = await fill(room, waiting);
    if (waiting.some(isEarly)) times.push(...(await fill(await Room.of(batch, lesson, true), waiting)));
    keepCompany(room);
    if (lesson.pupils.some(isWaiting) || awaitsAnyone(room)) times.push(batch.wall + LOOK_AGAIN_MS);
    const next = Math.min(...times.filter((time) => time > batch.wall));
    return next === Infinity ? null : next;
  },
};
