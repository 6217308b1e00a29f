/** @public */
export { KeepFresh } from "@/components/ui/KeepFresh";
