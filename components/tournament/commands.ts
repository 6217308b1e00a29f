import type { TournamentActions as AllActions } from "./actions";

/** @public */
export type TournamentActions = Pick<AllActions, "start" | "moveOn" | "end" | "showLeaders">;

/** @public */
export { formOf } from "./actions";
