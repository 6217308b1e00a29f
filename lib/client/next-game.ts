import { holdConnection } from "./connection";

const PATIENCE_MS = 5000;

/** Says that the pupil has seen this match's result. It rejects if it is worth saying again. */
export async function askForNextGame(matchId: string): Promise<void> {
  const { socket, release } = holdConnection();
  const answer = await socket.timeout(PATIENCE_MS).emitWithAck("nextGame", matchId).finally(release);
  if ("error" in answer && answer.error === "unavailable") throw new Error("The server could not take it.");
}
