/**
 * Each file in samples/ exports `samples`: by operation id, a request that succeeds. It is either
 * `{scenario?, path?, query?, body?, headers?}` or an async function from a default world to one.
 */
export const samples = Object.assign(
  {},
  ...Object.values(import.meta.glob('../samples/*.ts', { eager: true, import: 'samples' })),
);

/** A new world, with `changes` to its scenario, and a request that would succeed without them. */
export async function prepare(platform, id, changes?) {
  const sample = samples[id];
  const usual = await platform.world(sample.scenario);
  const request = typeof sample === 'function' ? await sample(usual) : sample;
  if (!changes) return { world: usual, request };
  return { world: await platform.world({ extends: sample.scenario, ...changes }), request };
}
