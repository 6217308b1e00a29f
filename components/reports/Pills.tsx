/** @public */
export { Pills } from "@/components/ui/Pills";
