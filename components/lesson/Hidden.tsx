/** @public */
export { Hidden } from "@/components/ui/Hidden";
