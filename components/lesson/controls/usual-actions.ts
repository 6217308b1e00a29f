// A page hands a component its actions. Those that were released without asking for them fall back on these.
export { sendControl } from "@/app/(desk)/desk/classes/[classId]/lesson/actions";
export {
  backToTables,
  checkDeal,
  giveDeal,
  suggestDeal,
} from "@/app/(desk)/desk/classes/[classId]/lesson/challenge/actions";
export { setProjector, setTalk } from "@/app/(yard)/projector/actions";
