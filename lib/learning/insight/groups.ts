import { FACTS, isAdditive, sumsOf, type Fact } from "../facts";
import type { Focus } from "../focus";
import { skillOf, SKILLS, type Skill } from "../skills";
import { evenRuns } from "./even-runs";
import type { FactMap } from "./fact-map";
import { skillStatus, type SkillShares } from "./skill-shares";

const FEWEST_PUPILS = 2;
const LARGEST_TABLE = 6;
const MOST = { skills: 3, facts: 6 };

export type Topic = { kind: "skill"; skill: Skill } | { kind: "fact"; fact: Fact };

interface Known {
  facts: FactMap;
  skills: SkillShares;
}

export interface Group<Pupil> {
  topic: Topic;
  /** For a skill, the weakest first. */
  pupils: Pupil[];
}

/** The most widely shared first, where a pupil counts for less each time that they are chosen, so that few are left out. */
function choose<Pupil>(groups: Group<Pupil>[], most: number): Group<Pupil>[] {
  const chosen: Group<Pupil>[] = [];
  const weightOf = (pupil: Pupil): number => 1 / (1 + chosen.filter(({ pupils }) => pupils.includes(pupil)).length);
  const worth = ({ pupils }: Group<Pupil>): number => pupils.reduce((sum, pupil) => sum + weightOf(pupil), 0);
  const left = groups.filter(({ pupils }) => pupils.length >= FEWEST_PUPILS);
  while (chosen.length < most && left.length > 0) {
    const worths = left.map(worth);
    chosen.push(...left.splice(worths.indexOf(Math.max(...worths)), 1));
  }
  return chosen;
}

/** Pupils who find the same skill tricky, then those who find the same fact tricky. */
export function groupsAmong<Pupil extends Known>(pupils: readonly Pupil[]): Group<Pupil>[] {
  const bySkill = SKILLS.map((skill): Group<Pupil> => {
    const weak = pupils.filter(({ skills }) => skillStatus(skills[skill]) === "tricky");
    weak.sort((a, b) => (a.skills[skill].percent ?? 0) - (b.skills[skill].percent ?? 0));
    return { topic: { kind: "skill", skill }, pupils: weak };
  });
  const byFact = FACTS.map((fact): Group<Pupil> => {
    return { topic: { kind: "fact", fact }, pupils: pupils.filter(({ facts }) => facts[fact.id] === "tricky") };
  });
  return [...choose(bySkill, MOST.skills), ...choose(byFact, MOST.facts)];
}

/** A large group as tables of much the same size, each small enough to sit with. */
export function smallTables<Pupil>(pupils: readonly Pupil[]): Pupil[][] {
  return evenRuns(pupils, Math.ceil(pupils.length / LARGEST_TABLE));
}

/** The narrowest focus that holds the topic. Within it, Practice brings up each pupil's tricky facts by itself. */
export function focusFor(topic: Topic): Focus {
  if (topic.kind === "skill") return { tables: [], skills: [topic.skill] };
  const { operator, low, high } = topic.fact;
  if (isAdditive(operator) || high === 1) return { tables: [], skills: [skillOf(sumsOf(topic.fact)[0])] };
  return { tables: [low === 1 ? high : low], skills: [] };
}
