import type { LiveSocket } from "@/lib/client/connection";
import type { MatchSnapshot } from "@/lib/live/protocol";
import type { Place } from "@/lib/server/sessions/place";
import type { Ledger } from "../school/ledger";
import { MINDS, type Intent, type Mind } from "../school/minds";
import type { SchoolClass, SchoolPupil } from "../school/school";
import type { Network } from "./network";
import { openPage, type Page } from "./page";
import { shiftedDate } from "./shifted-date";

/** Far quicker than a child, so that every fault finds moves on their way. */
const MOVE_EVERY_MS = 200;
/** A child goes on tapping while a move is unanswered, but not for ever. */
const MOST_WAITING = 2;

export interface Scene {
  origin: string;
  network: Network;
  ledger: Ledger;
  /** Whether the pupils make moves, and whether they press Next game. */
  moving: boolean;
  playsOn: boolean;
  /** Attempts that the server has taken, and must have stored. */
  acknowledged: number;
  /** The matches whose result someone has seen. */
  finished: Set<string>;
}

/** A page that is open in somebody's browser. */
class Tab {
  clockOffsetMs = 0;
  readonly page: Page;
  private readonly socket: LiveSocket;
  protected readonly stops: (() => void)[] = [];

  constructor(
    { origin, network }: Scene,
    cookie: string,
    protected readonly storage: Map<string, string> = new Map(),
  ) {
    this.page = openPage({ origin, cookie, network, storage, Date: shiftedDate(() => this.clockOffsetMs) });
    this.socket = this.page.holdConnection().socket;
  }

  get isConnected(): boolean {
    return this.socket.connected;
  }

  close(): void {
    for (const stop of this.stops.splice(0)) stop();
    this.socket.off().close();
  }
}

export class TeacherTab extends Tab {
  /** How often the live view has changed. */
  views = 0;

  constructor(scene: Scene, { teacherCookie, sessionId }: SchoolClass) {
    super(scene, teacherCookie);
    this.stops.push(
      this.page.watchFeed(
        "lesson",
        { sessionId },
        () => this.views++,
        () => (this.views = NaN),
      ),
    );
  }
}

interface Sitting {
  matchId: string;
  link: InstanceType<Page["MatchLink"]>;
  mind: Mind | undefined;
  waiting: number;
  stop: () => void;
}

export class PupilTab extends Tab {
  answered = 0;
  sitting: Sitting | undefined;
  private pressing = false;

  constructor(
    private readonly scene: Scene,
    private readonly who: SchoolPupil,
    private readonly sessionId: string,
    storage?: Map<string, string>,
  ) {
    super(scene, who.cookie, storage);
    const timer = setInterval(() => this.act(), MOVE_EVERY_MS * (1 + Math.random()));
    const stopWatching = this.page.watchFeed(
      "place",
      { sessionId },
      (place) => this.follow(place),
      () => this.follow(),
    );
    this.stops.push(
      () => clearInterval(timer),
      stopWatching,
      () => this.follow(),
    );
  }

  get snapshot(): MatchSnapshot | undefined {
    const seen = this.sitting?.link.read();
    return typeof seen === "object" ? seen : undefined;
  }

  /** Moves in the outbox of the match on the screen. */
  get waiting(): number {
    return this.sitting?.waiting ?? 0;
  }

  /** As a browser duplicates a tab: with a copy of its storage, and so of its outbox. */
  duplicate(): PupilTab {
    return new PupilTab(this.scene, this.who, this.sessionId, new Map(this.storage));
  }

  /** Makes a move even when there is none to make. A refusal, too, is answered only after a commit. */
  tap(onAnswer?: () => void): void {
    this.send(this.choose() ?? { move: { type: "undo" } }, onAnswer);
  }

  private choose(): Intent | null {
    const { play, result, mine: [seat] = [] } = this.snapshot ?? {};
    return play && !result && seat !== undefined ? (this.sitting?.mind?.choose(play.view, seat) ?? null) : null;
  }

  private act(): void {
    const { scene, snapshot } = this;
    const intent = scene.moving && this.waiting < MOST_WAITING ? this.choose() : null;
    if (intent) this.send(intent);
    if (!snapshot?.result || !scene.playsOn || this.pressing) return;
    this.pressing = true;
    void this.page
      .askForNextGame(snapshot.id)
      .catch(() => undefined)
      .then(() => (this.pressing = false));
  }

  private send({ move, mark }: Intent, onAnswer?: () => void): void {
    const { scene, sitting, snapshot } = this;
    const seat = snapshot?.mine[0];
    if (!sitting || !snapshot?.play || seat === undefined) return;
    const note = mark === undefined ? null : scene.ledger.sent(this.who.id, sitting.matchId, mark);
    sitting.waiting++;
    void sitting.link.play(seat, move).then((refusal) => {
      sitting.waiting--;
      this.answered++;
      onAnswer?.();
      note?.(refusal === null);
      if (note && refusal === null) scene.acknowledged++;
    });
  }

  private follow(place?: Place): void {
    if (place?.status === "seated" && place.matchId === this.sitting?.matchId) return;
    this.sitting?.stop();
    this.sitting = undefined;
    if (place?.status !== "seated") return;
    const { matchId, game } = place;
    const [link, mind] = [new this.page.MatchLink(matchId), MINDS[game]?.()];
    link.subscribe(() => {
      const seen = link.read();
      if (typeof seen === "string") return;
      if (seen.play) mind?.see?.(seen.play.view);
      if (seen.result) this.scene.finished.add(matchId);
    });
    this.sitting = { matchId, link, mind, waiting: 0, stop: link.connect() };
  }
}
