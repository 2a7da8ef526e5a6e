// Where the reader stands on an exercise, and when it is worth another try.

import { openRecord } from "./storage.js";

export const DAY = 24 * 60 * 60 * 1000;
export const REST_DAYS = { helped: 2, passed: 7 };

/** A pass that was stored without its date is old, and so it is due. */
export function isDue({ passed, passedAt = 0, helped }) {
  const rest = REST_DAYS[helped ? "helped" : "passed"] * DAY;
  return passed !== undefined && Date.now() - passedAt >= rest;
}

/**
 * Return { state, due }, where the state is "new", "tried", "helped" or "passed".
 * Work in a mock interview counts too, and the latest pass decides.
 */
export function standing(name) {
  const records = ["exercise", "interview"].map((kind) => openRecord(kind, name).read());
  const [pass] = records
    .filter(({ passed }) => passed !== undefined)
    .sort((a, b) => (b.passedAt ?? 0) - (a.passedAt ?? 0));
  if (pass) return { state: pass.helped ? "helped" : "passed", due: isDue(pass) };
  const isTried = ({ code, earlier, failures }) => code?.trim() || earlier?.length || failures;
  return { state: records.some(isTried) ? "tried" : "new", due: false };
}

export function hasPassed(name) {
  return ["helped", "passed"].includes(standing(name).state);
}
