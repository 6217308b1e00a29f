/** @public */
export { PrintButton } from "@/components/ui/PrintButton";
