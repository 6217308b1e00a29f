import { getRandomValues } from "node:crypto";
import { randomFrom, type Random, type Seed } from "@/lib/maths/random";

/** A1: from the secure generator, so that no deal can be foretold. */
export function freshSeed(): Seed {
  return [...getRandomValues(new Int32Array(4))];
}

export function freshRandom(): Random {
  return randomFrom(freshSeed());
}
