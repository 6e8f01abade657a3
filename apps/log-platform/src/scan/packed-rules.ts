import type { Rule } from '@parapet/detection/rule';

/**
 * Rules as one text. A worker gets that far sooner than a million small objects, and the thread
 * that feeds it has nothing for the garbage collector to walk through.
 */
export type PackedRules = string;

export const packRules = (rules: Rule[]): PackedRules => JSON.stringify(rules);

export const unpackRules = (packed: PackedRules) => JSON.parse(packed) as Rule[];
