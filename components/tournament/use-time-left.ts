/** @public */
export { useTimeLeft } from "@/components/lesson/controls/use-time-left";
