/** @public */
export { BackLink } from "@/components/ui/BackLink";
