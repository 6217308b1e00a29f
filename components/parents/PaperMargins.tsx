/** @public */
export { PaperMargins } from "@/components/ui/PaperMargins";
