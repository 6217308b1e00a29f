/** @public */
export { PauseButton } from "./controls/PauseButton";
