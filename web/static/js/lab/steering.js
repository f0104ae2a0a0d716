/** Drops a run's steering and keeps its stages. @param {import("./types.js").Run} run */
export function clearSteering(run) {
  const stages = (run.changes ?? []).filter(({ part }) => part !== undefined);
  run.changes = stages.length > 0 ? stages.map(({ epoch, part }) => ({ epoch, part })) : undefined;
}
