import { asTeacher } from "@/lib/server/auth/as";
import { db } from "@/lib/server/db/client";
import { sessionParams, type SessionParams } from "@/lib/server/id";
import type { Feed } from "@/lib/server/live/feed";
import { facesOf, sessionTopics, shownSession, type Face } from "@/lib/server/projector/session";
import type { Deal } from "./deal";
import { finderName } from "./scene";
import { loadChallenge, workingFor, type Finding, type StoredChallenge, type Talk, type Working } from "./stored";

/** G29: all who found one way, each with their own working, earliest first. */
export interface WayGroup {
  key: string;
  finders: (Pick<Finding, "pupilId" | "solution" | "steps" | "helped"> & { name: string })[];
}

export interface ChallengeReport extends Deal {
  /** In the order in which they were first found, so that a row never moves under the teacher's finger. */
  groups: WayGroup[];
  madeIt: number;
  stillLooking: string[];
  /** The shortest of the solver's ways that nobody has found. */
  unfound: Working | null;
  talk: Talk;
  /** The workings of `talk.picks`. */
  onShow: Working[];
}

export interface ChallengeState {
  classId: string;
  ended: boolean;
  paused: boolean;
  inTournament: boolean;
  /** Null unless the class is doing one. */
  challenge: ChallengeReport | null;
}

function reportOf(challenge: StoredChallenge, faces: Map<string, Face>): ChallengeReport {
  const { cards, target, solved, dealtTo } = challenge;
  const findings = challenge.findings.filter(({ pupilId }) => faces.has(pupilId));
  const keys = [...new Set(findings.map(({ key }) => key))];
  const groups = keys.map((key) => ({
    key,
    finders: findings
      .filter((finding) => finding.key === key)
      .map(({ pupilId, partnerId, solution, steps, helped }) => {
        return { pupilId, name: finderName({ pupilId, partnerId }, faces), solution, steps, helped };
      }),
  }));
  const made = new Set(findings.map(({ pupilId }) => pupilId));
  const picks = challenge.talk.picks.filter((pick) => workingFor(challenge, pick));
  return {
    cards,
    target,
    groups,
    madeIt: made.size,
    stillLooking: dealtTo
      .flatMap((id) => (made.has(id) ? [] : (faces.get(id)?.name ?? [])))
      .sort((a, b) => a.localeCompare(b)),
    unfound: solved.find(({ key }) => !keys.includes(key)) ?? null,
    talk: { ...challenge.talk, picks },
    onShow: picks
      .flatMap((pick) => workingFor(challenge, pick) ?? [])
      .map(({ key, solution, steps }) => ({ key, solution, steps })),
  };
}

/** For the teacher's own device. */
export const challengeFeed: Feed<SessionParams, ChallengeState> = {
  params: sessionParams,
  async read(actor, { sessionId }) {
    const { classId, endedAt, pausedAt, activity } = await shownSession(asTeacher(actor), sessionId);
    const stored = activity === "challenge" && !endedAt ? await loadChallenge(db(), sessionId) : null;
    const challenge = stored && reportOf(stored, await facesOf(classId));
    const inTournament = activity === "tournament" && !endedAt;
    return { classId, ended: endedAt !== null, paused: pausedAt !== null, inTournament, challenge };
  },
  topics: sessionTopics,
  restMs: 300,
};
