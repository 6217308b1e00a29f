/** @public */
export { gameAt } from "@/lib/games/settings-for";
