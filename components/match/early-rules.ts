/** @public */
export { EARLY_RULES } from "@/components/games/how-to";
