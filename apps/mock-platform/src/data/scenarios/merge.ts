import { inOrder } from './rule';
import type { Scenario, ScenarioSource } from './types';

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** JSON merge patch (RFC 7396): objects merge, `null` removes, and anything else replaces. */
export function mergePatch(target: unknown, patch: unknown): unknown {
  if (!isRecord(patch)) return patch;
  const merged = new Map(Object.entries(isRecord(target) ? target : {}));
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) merged.delete(key);
    else merged.set(key, mergePatch(merged.get(key), value));
  }
  return Object.fromEntries(merged);
}

/** Lays a scenario over its parent. Its rules come first, so that they win. */
export function extend(parent: Scenario, source: ScenarioSource, name: string): Scenario {
  const { version, extends: extended, description, rules, timeline, objects, ...patch } = source;
  return {
    ...(mergePatch(parent, patch) as Scenario),
    name,
    description: description ?? '',
    objects: [...parent.objects, ...(objects ?? [])],
    rules: [...inOrder(rules ?? []), ...parent.rules],
    timeline: [...parent.timeline, ...(timeline ?? [])],
  };
}
