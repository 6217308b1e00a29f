/** @public */
export { GameDialog } from "./GameDialog";
/** @public */
export { LimitDialog } from "./LimitDialog";
/** @public */
export { LiveDialog } from "./LiveDialog";
/** @public */
export { ProjectorDialog } from "./ProjectorDialog";
/** @public */
export { SeatingDialog } from "./SeatingDialog";
