import type { IncomingMessage } from "node:http";
import type { Socket } from "socket.io";
import { FairQueue } from "./fair-queue";
import { Rate } from "./rate";
import { holdBack, noteRefusal, type LimitName } from "./refused";
import { addressOf, senderOf, type Sender } from "./sender";

/** A point is a message, or a kilobyte of one. */
export const TRAFFIC = { points: 1000, seconds: 1, blockSeconds: 10 };
export const MOVES = { points: 50, seconds: 1 };
export const WATCHES = { points: 40, seconds: 1 };
/** Apart from the traffic: a school's guests who all come back after a restart must take turns, and not be cut off. */
export const NEW_SOCKETS = { points: 50, seconds: 1 };
/** In points, for one socket. The heartbeat does not bound this, since a sender can answer pings that it has not read. */
export const MOST_UNREAD = 1000;
/** A tab that lost its network keeps its socket for 15 seconds, so one person on bad wifi has several. */
export const MOST_SOCKETS = { person: 20, address: 200 };
/** For one address. Above a whole school that comes back at once; whoever is refused tries again. */
export const MOST_HANDSHAKES_WAITING = 2000;
const HANDSHAKES_AT_ONCE = 8;
const LONGEST_HANDSHAKE_MS = 50;

export type Connection = Socket["conn"];

/** Each resolves when the sender may go on, so that one who is merely quick loses nothing. False if the socket has gone. */
export interface Pace {
  move: () => Promise<boolean>;
  watch: () => Promise<boolean>;
}

function pointsFor({ data }: { data?: unknown }): number {
  const length = typeof data === "string" || Buffer.isBuffer(data) ? data.length : 0;
  return Math.max(1, Math.ceil(length / 1024));
}

function cutOff(connection: Connection): void {
  // A polite close would go on reading a WebSocket for half a minute, while it waited for an answer.
  const webSocket = Reflect.get(connection.transport, "socket") as { terminate?: () => void } | undefined;
  connection.close(true);
  webSocket?.terminate?.();
}

/** What one sender may do over all their sockets together. */
export class SocketLimits {
  /** Opening hundreds of cookies in one turn of the event loop would hold up every move. */
  private readonly handshakes = new FairQueue(HANDSHAKES_AT_ONCE, LONGEST_HANDSHAKE_MS);
  private readonly traffic = new Rate(TRAFFIC);
  private readonly moves = new Rate(MOVES);
  private readonly watches = new Rate(WATCHES);
  private readonly newSockets = new Rate(NEW_SOCKETS);
  private readonly joined = new WeakSet<Connection>();
  private readonly senders = new WeakMap<IncomingMessage, Sender>();
  private readonly open = new Map<string, number>();

  /** Whether this handshake may become a connection. */
  async admit(request: IncomingMessage): Promise<boolean> {
    const address = addressOf(request);
    if (this.handshakes.waitingUnder(address) >= MOST_HANDSHAKES_WAITING) {
      return this.refuse("newSockets", { key: `address:${address}`, isAddress: true });
    }
    const sender = await this.handshakes.run(address, async () =>
      request.socket.destroyed ? null : senderOf(request),
    );
    if (!sender) return false;
    this.senders.set(request, sender);
    if (!(await this.newSockets.take(sender.key))) return this.refuse("newSockets", sender);
    if (!(await this.traffic.take(sender.key))) return this.refuse("socketFlood", sender);
    const most = sender.isAddress ? MOST_SOCKETS.address : MOST_SOCKETS.person;
    return (this.open.get(sender.key) ?? 0) < most || this.refuse("sockets", sender);
  }

  /** Counts an admitted connection, and all that arrives on it whether or not it makes sense. */
  watchOver(connection: Connection): void {
    const sender = this.senderOf(connection.request);
    this.countOpen(sender, 1);
    connection.once("close", () => this.countOpen(sender, -1));
    let unread = 0;
    connection.on("packetCreate", (packet: { data?: unknown }) => (unread += pointsFor(packet)));
    connection.on("flush", () => (unread = 0));
    connection.on("packet", (packet: { data?: unknown }) => {
      void this.traffic.take(sender.key, pointsFor(packet)).then((allowed) => {
        if (!allowed) this.end("socketFlood", connection);
        else if (unread > MOST_UNREAD) this.end("socketUnread", connection);
      });
    });
  }

  /** True once for a connection. socket.io would make a socket for each request that came before the first was answered. */
  mayJoin(connection: Connection): boolean {
    const isFirst = !this.joined.has(connection);
    if (isFirst) this.joined.add(connection);
    else this.end("sockets", connection);
    return isFirst;
  }

  paceOf(socket: Pick<Socket, "request" | "connected">): Pace {
    const { key } = this.senderOf(socket.request);
    const isWanted = (): boolean => socket.connected;
    return { move: () => this.moves.wait(key, isWanted), watch: () => this.watches.wait(key, isWanted) };
  }

  private end(limit: LimitName, connection: Connection): void {
    if (connection.readyState !== "open") return;
    noteRefusal(limit, this.senderOf(connection.request));
    cutOff(connection);
  }

  private senderOf(handshake: IncomingMessage): Sender {
    const sender = this.senders.get(handshake);
    if (!sender) throw new Error("A connection was opened without being admitted.");
    return sender;
  }

  private countOpen({ key }: Sender, change: number): void {
    const count = (this.open.get(key) ?? 0) + change;
    if (count > 0) this.open.set(key, count);
    else this.open.delete(key);
  }

  private async refuse(limit: LimitName, sender: Sender): Promise<false> {
    noteRefusal(limit, sender);
    await holdBack();
    return false;
  }
}
