import type { Server as HttpServer } from "node:http";
import { Server } from "socket.io";
import type { ClientMessages, SavingTrouble, ServerMessages } from "@/lib/live/protocol";
import { actorFromCookies } from "@/lib/server/auth/cookies";
import type { Stop } from "@/lib/server/every";
import { isFromOurPage } from "@/lib/server/http/origin";
import { SocketLimits, type Connection } from "@/lib/server/limits/sockets";
import { log } from "@/lib/server/log";
import { holderOf } from "@/lib/server/matches/stored";
import { countSockets } from "@/lib/server/metrics/gauges";
import { config } from "@/lib/server/runtime";
import { onSignal } from "@/lib/server/signals";
import { answerMessages, type Live, type LiveSocket } from "./messages";
import { mostPlayers, Places } from "./places";
import { relaySignals } from "./relay";

/** Far above the longest move, a typed expression. */
const MOST_MESSAGE_BYTES = 32 * 1024;
/** A sign-in that runs out, or is withdrawn with no signal, keeps its socket for at most this long. */
const RECHECK_MS = 60_000;
/** `numberyard reset-password` is another process, and can send no signal. Teachers are few. */
const TEACHER_RECHECK_MS = 2000;

function recheck(socket: LiveSocket): void {
  actorFromCookies(socket.request.headers.cookie).then(
    (actor) => actor ?? socket.disconnect(),
    (error: unknown) => log.warn({ err: error }, "A socket's sign-in could not be checked"),
  );
}

export interface Sockets {
  anyConnected: () => boolean;
  /** Tells everyone on this server, now and as they connect. */
  setTrouble: (trouble: SavingTrouble | null) => void;
  close: () => void;
  /** Apart from `close`, since other servers must hear of all that this one does as it stops. */
  stopRelaying: Stop;
}

/** Lets signed-in browsers connect, for as long as their sign-in holds. */
export function openSockets(http: HttpServer, live: Live): Sockets {
  const places = new Places(mostPlayers());
  const limits = new SocketLimits();
  let closed = false;
  let trouble: SavingTrouble | null = null;
  const io = new Server<ClientMessages, ServerMessages, Record<string, never>, LiveSocket["data"]>(http, {
    serveClient: false,
    // Other upgrades are seen to below.
    destroyUpgrade: false,
    maxHttpBufferSize: MOST_MESSAGE_BYTES,
    // A tablet that goes to sleep says nothing, and its table is waiting (A5).
    pingInterval: 5000,
    pingTimeout: 10_000,
    // Until it has joined, a connection belongs to nobody. A browser joins at once.
    connectTimeout: 20_000,
    allowRequest(request, decide): void {
      if (closed || !isFromOurPage(request.headers, config().publicUrl)) return decide(null, false);
      void limits.admit(request).then((admitted) => decide(null, admitted && !closed));
    },
  });
  http.on("upgrade", ({ url }, stream) => {
    // Node stops listening for errors here, and socket.io begins only once it has let the socket in or refused it.
    stream.on("error", () => undefined);
    // In development Next takes the others, for hot reload. Otherwise nothing would close one.
    if (!url?.startsWith(`${io.path()}/`) && process.env.NODE_ENV !== "development") stream.destroy();
  });
  io.engine.on("connection", (connection: Connection) => limits.watchOver(connection));
  countSockets(() => io.of("/").sockets.size);

  const { databaseUrl } = config();
  const stopRelaying = databaseUrl ? relaySignals(io, databaseUrl) : (): void => undefined;

  async function refusalOf(socket: LiveSocket): Promise<string | null> {
    if (!limits.mayJoin(socket.conn)) return "unavailable";
    const actor = await actorFromCookies(socket.request.headers.cookie);
    if (!actor) return "signedOut";
    socket.data = { actor, pace: limits.paceOf(socket) };
    return (await places.admit(actor)) ? null : "full";
  }

  io.use((socket, next) => {
    refusalOf(socket).then(
      (refusal) => next(refusal === null ? undefined : new Error(refusal)),
      () => next(new Error("unavailable")),
    );
  });

  io.on("connection", (socket) => {
    void socket.join([holderOf(socket.data.actor), socket.data.actor.kind]);
    const everyMs = socket.data.actor.kind === "teacher" ? TEACHER_RECHECK_MS : RECHECK_MS;
    const timer = setInterval(() => recheck(socket), everyMs);
    socket.on("disconnect", () => clearInterval(timer));
    socket.on("disconnect", places.hold(socket.data.actor));
    if (trouble) socket.emit("trouble", trouble);
    answerMessages(socket, live);
  });

  function recheckRoom(room: string): void {
    const { adapter, sockets } = io.of("/");
    for (const socketId of adapter.rooms.get(room) ?? []) {
      const socket = sockets.get(socketId);
      if (socket) recheck(socket);
    }
  }

  const listening = [
    onSignal("pupilChanged", (id) => recheckRoom(holderOf({ kind: "pupil", id }))),
    // Their pages connect again by themselves, and each watch is then judged afresh.
    onSignal("teacherLostAccess", (id) => io.local.in(holderOf({ kind: "teacher", id })).disconnectSockets()),
    onSignal("guestsTurnedOff", () => recheckRoom("guest")),
    onSignal("signalsMissed", () => io.of("/").sockets.forEach(recheck)),
  ];

  return {
    anyConnected: () => io.of("/").sockets.size > 0,
    setTrouble(latest): void {
      if (latest !== trouble) io.local.emit("trouble", latest);
      trouble = latest;
    },
    stopRelaying,
    close(): void {
      closed = true;
      for (const stopListening of listening) stopListening();
      // Closing the transports, and not the sockets, leaves browsers trying to come back.
      io.engine.close();
    },
  };
}
