import { MINUTE_MS } from "@/lib/learning/durations";
import type { Actor } from "@/lib/server/auth/actor";
import { db } from "@/lib/server/db/client";
import { log } from "@/lib/server/log";
import { holderOf } from "@/lib/server/matches/stored";
import { Problem } from "@/lib/server/problem";

const MOST_PLAYERS = 1000;
/** Long enough for the next page to load, or the wifi to come back. */
const KEPT_MS = 30_000;
/** A match that nobody has touched for longer has been left for later. */
const IN_PLAY_MS = 5 * MINUTE_MS;
const WARN_EVERY_MS = 60_000;

/** How many pupils and guests one server takes at once. */
export function mostPlayers(): number {
  const text = process.env.NUMBERYARD_MOST_PLAYERS;
  if (text === undefined || text === "") return MOST_PLAYERS;
  if (/^[1-9]\d{0,5}$/.test(text)) return Number(text);
  throw new Problem("cannotStart", "NUMBERYARD_MOST_PLAYERS must be a whole number from 1 to 999999, such as 1000.");
}

/** Asked of the database, so that it holds through a restart and on another server. */
async function isPlaying(actor: Actor): Promise<boolean> {
  const inLesson = { pupilId: actor.id, session: { kind: "live", endedAt: null } };
  if (actor.kind === "pupil" && (await db().participant.count({ where: inLesson })) > 0) return true;
  // A match is first written again when someone connects to it, so one that was only dealt opens no door.
  const match = { finishedAt: null, seq: { gt: 0 }, updatedAt: { gt: new Date(Date.now() - IN_PLAY_MS) } };
  return (await db().seat.count({ where: { holder: holderOf(actor), match } })) > 0;
}

interface Place {
  isGuest: boolean;
  tabs: number;
  keptUntil: number;
}

/** Turns newcomers away past a limit, so that the games which are running stay quick. A person has one place. */
export class Places {
  private readonly taken = new Map<string, Place>();
  private warnedAt = -Infinity;

  constructor(private readonly most: number) {}

  /** Teachers, and those in the middle of a lesson or a match, are let in even past the limit. */
  async admit(actor: Actor): Promise<boolean> {
    if (actor.kind === "teacher") return true;
    if (!this.hasRoomFor(actor) && !(await isPlaying(actor))) {
      this.warn();
      return false;
    }
    this.placeOf(actor).keptUntil = Date.now() + KEPT_MS;
    return true;
  }

  /** Holds the person's place until the function that it returns is called. */
  hold(actor: Actor): () => void {
    if (actor.kind === "teacher") return () => undefined;
    const place = this.placeOf(actor);
    place.tabs++;
    return () => {
      place.tabs--;
      place.keptUntil = Date.now() + KEPT_MS;
    };
  }

  private placeOf(actor: Actor): Place {
    const place = this.taken.get(holderOf(actor)) ?? { isGuest: actor.kind === "guest", tabs: 0, keptUntil: 0 };
    this.taken.set(holderOf(actor), place);
    return place;
  }

  private hasRoomFor(actor: Actor): boolean {
    const now = Date.now();
    let guests = 0;
    for (const [holder, { isGuest, tabs, keptUntil }] of this.taken) {
      if (tabs === 0 && keptUntil <= now) this.taken.delete(holder);
      else guests += Number(isGuest);
    }
    if (this.taken.has(holderOf(actor))) return true;
    // Anyone can be a guest, so guests alone must not be able to shut a class out.
    return this.taken.size < this.most && (actor.kind !== "guest" || guests < this.most / 2);
  }

  private warn(): void {
    if (Date.now() - this.warnedAt < WARN_EVERY_MS) return;
    this.warnedAt = Date.now();
    log.warn({ players: this.taken.size, most: this.most }, "The server is full: see NUMBERYARD_MOST_PLAYERS");
  }
}
