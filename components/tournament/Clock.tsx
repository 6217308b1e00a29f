/** @public */
export { Clock } from "@/components/lesson/controls/Clock";
