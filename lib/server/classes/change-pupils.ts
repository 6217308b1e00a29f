import { z } from "zod";
import { afterStepUp, earlyStageSchema, STEPS_UP } from "@/lib/learning/early-stage";
import { LEVELS, PACES, type Level } from "@/lib/learning/levels";
import { operationsOf, profileSchema } from "@/lib/learning/profile";
import { OPERATORS, type Operator } from "@/lib/maths/operators";
import { MAX_PUPILS } from "@/lib/roster/limits";
import { matchNames } from "@/lib/roster/names";
import type { TeacherActor } from "@/lib/server/auth/actor";
import { forgiveTries, pupilAccount } from "@/lib/server/auth/slowing";
import { db, type Transaction } from "@/lib/server/db/client";
import type { Prisma } from "@/lib/server/db/generated/client";
import { Problem } from "@/lib/server/problem";
import { classChanged, pupilChanged } from "@/lib/server/signals";
import { classOf, taughtBy } from "./access";
import { drawCardToken, drawPicturePassword, nextAvatar } from "./draw";
import { checkRoom, classmatesPasswords, enrol, keepPicturesApart, presentPupils } from "./enrol";
import { profileOf, startingAt } from "./profile";
import { nameSchema, namesSchema, NO_NAMES, yearGroupSchema } from "./schemas";

export const GONE = "That pupil is not in this class any more.";
const level = z.enum(LEVELS, "Choose a level.");
const newPupilsSchema = z.object({
  names: namesSchema,
  /** Children who are new, though someone in the class has their name. */
  namesakes: namesSchema.optional(),
  level,
  yearGroup: yearGroupSchema.optional(),
});
export const chosenSchema = z.object({
  pupilIds: z.array(z.string()).min(1, "Choose at least one pupil.").max(MAX_PUPILS),
});
const levelsSchema = chosenSchema.extend({ level });
const yearGroupsSchema = chosenSchema.extend({ yearGroup: yearGroupSchema });
const stagesSchema = chosenSchema.extend(earlyStageSchema.partial().shape);
const stepSchema = z.object({ step: z.literal(STEPS_UP, "Choose the next step.").optional() });
const onOrOff = z.boolean("Choose On or Off.");
/** Whatever is left out stays as it is. */
const accessChanges = {
  speech: onOrOff.nullable().optional(),
  largeText: onOrOff.optional(),
  highContrast: onOrOff.optional(),
  reducedMotion: onOrOff.optional(),
  sound: onOrOff.nullable().optional(),
};
const accessSchema = chosenSchema.extend({ ...accessChanges, pace: z.enum(PACES, "Choose a pace.").optional() });
const detailsSchema = profileSchema.extend({
  ...accessChanges,
  name: nameSchema("Type the pupil’s name."),
  yearGroup: yearGroupSchema.optional(),
  operations: z.array(z.enum(OPERATORS)).min(1, "Leave at least one operation on.").max(OPERATORS.length),
});

/** A form's values, not yet parsed. */
export type Unparsed<Schema extends z.ZodType> = { [Field in keyof z.input<Schema>]: unknown };

export function enrolledIn(teacher: TeacherActor, classId: string): Prisma.EnrolmentWhereInput {
  return { classId, removedAt: null, class: taughtBy(teacher) };
}

/** Every change to one present pupil goes through here: checked, made, and then announced. */
async function change(
  teacher: TeacherActor,
  classId: string,
  pupilId: string,
  make: (tx: Transaction) => Promise<unknown>,
): Promise<void> {
  await db().$transaction(async (tx) => {
    const found = await tx.enrolment.count({ where: { pupilId, ...enrolledIn(teacher, classId) } });
    if (found === 0) throw new Problem("notFound", GONE);
    await make(tx);
  });
  pupilChanged(pupilId);
}

/** Changes those of the chosen pupils that `only` picks out. If any of the chosen has gone, nobody is changed. */
async function changeMany(
  teacher: TeacherActor,
  classId: string,
  pupilIds: string[],
  data: Prisma.PupilUpdateManyMutationInput,
  only: Prisma.PupilWhereInput = {},
): Promise<void> {
  const where = { id: { in: pupilIds }, enrolments: { some: enrolledIn(teacher, classId) } };
  const changed = await db().$transaction(async (tx) => {
    if ((await tx.pupil.count({ where })) !== new Set(pupilIds).size) throw new Problem("notFound", GONE);
    return tx.pupil.updateManyAndReturn({ where: { ...where, AND: only }, data, select: { id: true } });
  });
  for (const { id } of changed) pupilChanged(id);
}

/** Adds those who are not in the class already, nor removed from it, and answers how many that was. */
export async function addPupils(
  teacher: TeacherActor,
  classId: string,
  details: Unparsed<typeof newPupilsSchema>,
): Promise<number> {
  await classOf(teacher, classId);
  const { names, namesakes = [], ...shared } = newPupilsSchema.parse(details);
  if (names.length + namesakes.length === 0) throw new Problem("invalid", NO_NAMES);
  const added = await db().$transaction(async (tx) => {
    const known = await tx.pupil.findMany({ where: { enrolments: { some: { classId } } }, select: { name: true } });
    const matches = matchNames(names, known);
    const fresh = [...names.filter((_, at) => !matches[at]), ...namesakes];
    await enrol(tx, classId, fresh, shared);
    return fresh.length;
  });
  classChanged(classId);
  return added;
}

/** Null stands for the level's own. */
function storedOperations(level: Level, operations: readonly Operator[]): string | null {
  const chosen = OPERATORS.filter((operator) => operations.includes(operator)).join("");
  return chosen === operationsOf({ level, operations: null }).join("") ? null : chosen;
}

export async function updatePupil(
  teacher: TeacherActor,
  classId: string,
  pupilId: string,
  details: Unparsed<typeof detailsSchema>,
): Promise<void> {
  const { operations, ...rest } = detailsSchema.parse(details);
  const data = {
    ...rest,
    operations: storedOperations(rest.level, operations),
    // G32 caps White and Gold targets; an early learner's come from their deck.
    targetCap: rest.level === "early" ? null : rest.targetCap,
  };
  await change(teacher, classId, pupilId, async (tx) => {
    const before = await tx.pupil.findUniqueOrThrow({ where: { id: pupilId } });
    const restaged = (["level", "operations", "deckStage"] as const).some((field) => before[field] !== data[field]);
    await tx.pupil.update({ where: { id: pupilId }, data: { ...data, ...(restaged && { stagedAt: new Date() }) } });
  });
}

/** G25, G26, for those of the chosen who are early learners. Whatever is left out stays as it is. */
export async function setStages(
  teacher: TeacherActor,
  classId: string,
  details: Unparsed<typeof stagesSchema>,
): Promise<void> {
  const { pupilIds, operations, ...deck } = stagesSchema.parse(details);
  const signs = operations && { operations: storedOperations("early", operations) };
  await changeMany(teacher, classId, pupilIds, { ...deck, ...signs, stagedAt: new Date() }, { level: "early" });
}

/** Moves an early learner on by `step` or, with none, keeps them where they are. Either way they are judged afresh. */
export async function decideStep(
  teacher: TeacherActor,
  classId: string,
  pupilId: string,
  details: Unparsed<typeof stepSchema>,
): Promise<void> {
  const { step } = stepSchema.parse(details);
  await change(teacher, classId, pupilId, async (tx) => {
    const profile = profileOf(await tx.pupil.findUniqueOrThrow({ where: { id: pupilId } }));
    if (profile.level !== "early") throw new Problem("invalid", "That pupil is not an early learner any more.");
    const after = step && afterStepUp(profile, step);
    const stage = after && { ...after, operations: storedOperations("early", after.operations) };
    await tx.pupil.update({ where: { id: pupilId }, data: { ...stage, stagedAt: new Date() } });
  });
}

export async function setLevels(
  teacher: TeacherActor,
  classId: string,
  details: Unparsed<typeof levelsSchema>,
): Promise<void> {
  const { pupilIds, level } = levelsSchema.parse(details);
  await changeMany(teacher, classId, pupilIds, startingAt(level), { level: { not: level } });
}

export async function setYearGroups(
  teacher: TeacherActor,
  classId: string,
  details: Unparsed<typeof yearGroupsSchema>,
): Promise<void> {
  const { pupilIds, yearGroup } = yearGroupsSchema.parse(details);
  await changeMany(teacher, classId, pupilIds, { yearGroup });
}

export async function setAccess(
  teacher: TeacherActor,
  classId: string,
  details: Unparsed<typeof accessSchema>,
): Promise<void> {
  const { pupilIds, ...changes } = accessSchema.parse(details);
  await changeMany(teacher, classId, pupilIds, changes);
}

/** Their work stays, so that putting them back loses nothing. */
export async function removePupil(teacher: TeacherActor, classId: string, pupilId: string): Promise<void> {
  await change(teacher, classId, pupilId, (tx) =>
    tx.enrolment.updateMany({ where: { classId, pupilId }, data: { removedAt: new Date() } }),
  );
}

export async function restorePupil(teacher: TeacherActor, classId: string, pupilId: string): Promise<void> {
  await db().$transaction(async (tx) => {
    const enrolment = await tx.enrolment.findFirst({
      where: { classId, pupilId, class: taughtBy(teacher) },
      include: { pupil: true },
    });
    if (!enrolment) throw new Problem("notFound", GONE);
    if (enrolment.removedAt === null) return;
    const present = await presentPupils(tx, classId);
    checkRoom(present.length, 1);
    // A newcomer may have been given the same avatar or pictures meanwhile.
    const avatars = present.map((other) => other.avatar);
    const { avatar } = enrolment.pupil;
    await tx.pupil.update({
      where: { id: pupilId },
      data: {
        avatar: avatars.includes(avatar) ? nextAvatar(avatars) : avatar,
        enrolments: { updateMany: { where: { classId }, data: { removedAt: null } } },
      },
    });
    await keepPicturesApart(tx, enrolment.pupil);
  });
  pupilChanged(pupilId);
}

/** Draws new pictures and a new QR code for each of their cards, signs the pupil out everywhere, and lets them try at once. */
export async function resetPicturePassword(teacher: TeacherActor, classId: string, pupilId: string): Promise<void> {
  await change(teacher, classId, pupilId, async (tx) => {
    const { picturePassword, enrolments } = await tx.pupil.findUniqueOrThrow({
      where: { id: pupilId },
      include: { enrolments: true },
    });
    const taken = [picturePassword, ...(await classmatesPasswords(tx, pupilId))];
    for (const { cardToken } of enrolments) {
      await tx.enrolment.update({ where: { cardToken }, data: { cardToken: drawCardToken() } });
    }
    const data = { picturePassword: drawPicturePassword(taken), credentialVersion: { increment: 1 } };
    await tx.pupil.update({ where: { id: pupilId }, data });
  });
  await forgiveTries(pupilAccount(pupilId));
}

export async function unlockPupil(teacher: TeacherActor, classId: string, pupilId: string): Promise<void> {
  const found = await db().enrolment.count({ where: { pupilId, ...enrolledIn(teacher, classId) } });
  if (found === 0) throw new Problem("notFound", GONE);
  await forgiveTries(pupilAccount(pupilId));
}
