/** @public */
export { Tick, Ticks } from "@/components/ui/Ticks";
