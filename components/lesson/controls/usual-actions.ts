import { sendControl } from "@/app/(desk)/desk/classes/[classId]/lesson/actions";
import {
  backToTables,
  checkDeal,
  giveDeal,
  suggestDeal,
} from "@/app/(desk)/desk/classes/[classId]/lesson/challenge/actions";
import { setProjector, setTalk } from "@/app/(yard)/projector/actions";

/** A page hands a component its actions. Those that were released without asking for them fall back on these. */
export const usual = { backToTables, checkDeal, giveDeal, sendControl, setProjector, setTalk, suggestDeal };
