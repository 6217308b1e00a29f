import type { Failure } from "@/lib/live/protocol";
import { holdConnection } from "./connection";

const PATIENCE_MS = 5000;

/** Says that the pupil has seen this match's result. It rejects if it is worth saying again. */
export async function askForNextGame(matchId: string): Promise<void> {
  const { socket, release } = holdConnection();
  const answer = await new Promise<{ done: true } | Failure>((resolve, reject) => {
    socket.timeout(PATIENCE_MS).emit("nextGame", matchId, (late, said) => (late ? reject(late) : resolve(said)));
  }).finally(release);
  if ("error" in answer && answer.error === "unavailable") throw new Error("The server could not take it.");
}
