/** @public */
export { FormEnd } from "@/components/ui/FormEnd";
