import { afterLesson, atResult, inChallenge, inLesson, inTournament, seatingPlans } from "../givens";
import { actionsIn, feed, page, type Row } from "../row";
import { CLASS, PUPILS, TEACHER, TEACHERS } from "../school";

const AT = "/desk/classes/{classId}/lesson";
const SESSION = "sessionId={sessionId}";
const TWO = "classId={classId}&first={pupilId}&second={classmateId}";
const DEAL = "cards=7 20 10 100 4 2&target=84";
const session = { sessionId: "{sessionId}" };
const control = (details: object) => ({ ...session, control: details });
const during = (changes: string) => ({ given: inLesson, changes });

const lesson = actionsIn("(desk)/desk/classes/[classId]/lesson/actions.ts");
const challenge = actionsIn("(desk)/desk/classes/[classId]/lesson/challenge/actions.ts");
const tournament = actionsIn("(desk)/desk/classes/[classId]/lesson/tournament/actions.ts");
const projector = actionsIn("(yard)/projector/actions.ts");
const pupil = actionsIn("(yard)/lesson/actions.ts");

const nextGame: Row = {
  ...{ route: "message nextGame", request: "{matchId}", allowed: CLASS, given: atResult, changes: "Participant" },
  send: (client, fill) => client.socket((socket) => socket.emitWithAck("nextGame", fill("{matchId}"))),
};

export const lessons = [
  page(AT, TEACHER, "{pupilName}", { given: inLesson }),
  page(`${AT}/{sessionId}`, TEACHER, "{pupilName}", { given: afterLesson }),
  feed("lesson", session, TEACHER, { given: inLesson, shows: "{pupilName}" }),
  lesson("startLesson", "classId={classId}&game=get-it&level=white&options={}", TEACHER, { changes: "Session" }),
  lesson("startLesson", "classId={classId}&game=get-it&level=white&options={}&seating=saved:{groupingId}", TEACHER, {
    given: seatingPlans,
    changes: "Session",
  }),
  lesson("placeClass", "classId={classId}", TEACHER, { changes: "Session" }),
  lesson("repeatLesson", SESSION, TEACHER, { given: afterLesson, changes: "Session" }),
  lesson("acceptLevels", SESSION, TEACHER, { given: afterLesson, changes: "Pupil" }),
  lesson("strikeOutMatch", "matchId={matchId}&pupilId={pupilId}", TEACHER, { given: afterLesson, changes: "Attempt" }),
  lesson("sendControl", control({ type: "pace", pupilId: "{pupilId}", pace: "double" }), TEACHER, during("Pupil")),
  lesson("sendControl", control({ type: "moveOn", matchId: "{matchId}" }), TEACHER, during("Session")),
  lesson(
    "sendControl",
    control({ type: "pair", pupilId: "{pupilId}", otherId: "{classmateId}" }),
    TEACHER,
    during("Participant"),
  ),
  lesson("changeLessonGame", `${SESSION}&game=number-hunt&level=white&options={}`, TEACHER, during("Session")),
  lesson("reshuffleTables", SESSION, TEACHER, during("Participant")),
  lesson("saveTables", `${SESSION}&name=Mondays`, TEACHER, during("Grouping")),
  lesson("endLesson", SESSION, TEACHER, during("Match")),
  lesson("forgetTables", "classId={classId}&groupingId={groupingId}", TEACHER, {
    given: seatingPlans,
    changes: "Grouping",
  }),
  lesson("keepTwoApart", TWO, TEACHER, { changes: "Separation" }),
  lesson("allowTwoTogether", TWO, TEACHER, { given: seatingPlans, changes: "Separation" }),

  // These name no lesson: each pupil gets their own class's.
  page("/lesson", PUPILS, "<title>Lesson", { given: inLesson }),
  feed("call", null, PUPILS, { given: inLesson }),
  pupil("leaveTable", [], PUPILS, { given: inLesson, shows: '"done"' }),
  feed("place", session, CLASS, { given: inLesson, shows: "{matchId}" }),
  feed("match", { matchId: "{matchId}" }, [...CLASS, "teacher"], { given: inLesson, shows: "{pupilName}" }),
  pupil("nextGame", ["{matchId}"], CLASS, { given: atResult, changes: "Participant" }),
  nextGame,

  page("/projector/{sessionId}", TEACHER, "<title>Projector", { given: inLesson }),
  feed("projector", session, TEACHER, { given: inLesson, shows: "{code}" }),
  feed("projectorControls", session, TEACHER, { given: inLesson }),
  feed("projectorTable", session, TEACHER, { given: inLesson }),
  projector("setProjector", { ...session, matchId: "{matchId}" }, TEACHER, during("Projector")),

  page(`${AT}/challenge`, TEACHER, "{sessionId}", { given: inChallenge }),
  feed("challenge", session, TEACHER, { given: inChallenge }),
  challenge("suggestDeal", "grade=veryEasy", TEACHERS, { shows: '"cards"' }),
  challenge("checkDeal", "cards=3 4 5&target=12", TEACHERS, { shows: '"cards"' }),
  challenge("giveDeal", `classId={classId}&${DEAL}`, TEACHER, { changes: "Challenge" }),
  challenge("backToTables", session, TEACHER, { given: inChallenge, changes: "Session" }),
  projector("setTalk", { ...session, named: true }, TEACHER, { given: inChallenge, changes: "Challenge" }),

  page(`${AT}/tournament`, TEACHER, "{sessionId}", { given: inTournament }),
  feed("tournamentDesk", session, TEACHER, { given: inTournament }),
  feed("tournamentBoard", session, TEACHER, { given: inTournament }),
  feed("myTournament", session, CLASS, { given: inTournament }),
  tournament("start", `${SESSION}&games=get-it&rounds=2&capMinutes=5`, TEACHER, during("Tournament")),
  // Nobody is connected, so the teacher gets as far as being told so.
  tournament("moveOn", `${SESSION}&phase=break&round=1`, TEACHER, { given: inTournament, shows: "No pupil is here" }),
  tournament("showLeaders", `${SESSION}&showLeaders=on`, TEACHER, { given: inTournament, changes: "Tournament" }),
  tournament("end", SESSION, TEACHER, { given: inTournament, changes: "Tournament" }),
];
