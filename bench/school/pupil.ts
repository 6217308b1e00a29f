import { randomBytes } from "node:crypto";
import { setTimeout as rest } from "node:timers/promises";
import type { MatchSnapshot, MoveAnswer, MoveMessage } from "@/lib/live/protocol";
import type { Place } from "@/lib/server/sessions/place";
import { Device, RETRY_MS, type Transports } from "./device";
import type { Ledger } from "./ledger";
import { MINDS, type Mind } from "./minds";
import type { Mover, Outcome } from "./schedule";
import type { SchoolPupil } from "./school";

/** As long as a page waits before it sends a move again. */
const PATIENCE_MS = 5000;
const RESULT_MS = 2000;

interface Sitting {
  matchId: string;
  mind: Mind | undefined;
  stop: () => void;
}

/** A child in a lesson, who follows their place from match to match as the page does. */
export class Pupil implements Mover {
  readonly device: Device;
  /** Null until the match has been shown through the present connection. */
  snapshot: MatchSnapshot | null = null;
  readonly finished = new Set<string>();
  /** Whether they press Next game after a result. */
  playsOn = true;
  private sitting: Sitting | undefined;
  private pressing: NodeJS.Timeout | undefined;
  private closed = false;

  constructor(
    origin: string,
    private readonly who: SchoolPupil,
    sessionId: string,
    private readonly ledger: Ledger,
    transports?: Transports,
  ) {
    this.device = new Device(origin, who.cookie, transports);
    this.device.socket.on("disconnect", () => (this.snapshot = null));
    this.device.watch("place", { sessionId }, (place) => this.follow(place));
    this.device.watch("access", null, () => undefined);
    this.device.watch("myTournament", { sessionId }, () => undefined);
  }

  /** Their match is on their screen, and has begun. */
  get isPlaying(): boolean {
    return Boolean(this.snapshot?.play);
  }

  move(): Promise<Outcome> | null {
    const { snapshot } = this;
    const seat = snapshot?.mine[0];
    if (!snapshot?.play || snapshot.result || seat === undefined) return null;
    const intent = this.sitting?.mind?.choose(snapshot.play.view, seat);
    if (!intent) return null;
    const { id: matchId, game, play } = snapshot;
    const note = intent.mark === undefined ? null : this.ledger.sent(this.who.id, matchId, intent.mark);
    const [moveId, question] = [randomBytes(9).toString("hex"), play.questions[seat] ?? ""];
    return this.deliver({ matchId, seat, moveId, question, move: intent.move }).then((answer) => {
      if ("error" in answer) return { game, answer: "failed" };
      note?.(answer.refusal === null);
      return { game, answer: answer.refusal ? "refused" : "taken" };
    });
  }

  close(): void {
    this.closed = true;
    clearInterval(this.pressing);
    this.device.close();
  }

  /** Sends the move again, under the same id, until there is an answer. */
  private async deliver(message: MoveMessage): Promise<MoveAnswer> {
    const { socket } = this.device;
    const unanswered = { error: "unavailable" } as const;
    while (!this.closed) {
      const sent = socket.connected ? socket.timeout(PATIENCE_MS).emitWithAck("move", message) : null;
      const answer = ((await sent?.catch(() => null)) ?? unanswered) as MoveAnswer;
      if (!("error" in answer) || answer.error !== "unavailable") return answer;
      await rest(socket.connected ? RETRY_MS : 100);
    }
    return unanswered;
  }

  private follow(place: Place): void {
    if (place.status === "seated" && place.matchId === this.sitting?.matchId) return;
    this.sitting?.stop();
    clearInterval(this.pressing);
    [this.sitting, this.pressing, this.snapshot] = [undefined, undefined, null];
    if (place.status !== "seated") return;
    const { matchId, game } = place;
    const stop = this.device.watch("match", { matchId }, (snapshot) => this.see(snapshot));
    this.sitting = { matchId, mind: MINDS[game]?.(), stop };
  }

  private see(snapshot: MatchSnapshot): void {
    this.snapshot = snapshot;
    if (snapshot.play) this.sitting?.mind?.see?.(snapshot.play.view);
    if (!snapshot.result) return;
    this.finished.add(snapshot.id);
    const press = (): void => void (this.playsOn && this.device.socket.emit("nextGame", snapshot.id, () => undefined));
    this.pressing ??= setInterval(press, RESULT_MS * (1 + Math.random()));
  }
}
