/** @public */
export { TroubleNotice } from "../controls/TroubleNotice";
