/** @public */
export { MathsLeads } from "@/components/staff/MathsLeads";
