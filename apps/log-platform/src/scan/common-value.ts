import type { CommonValue } from '@parapet/detection/correlation/feeds';
import { COMMON_NAMES, type CommonFields } from '@parapet/logs/common-fields';

const NAMES = new Set<string>(COMMON_NAMES);

export const isCommonName = (name: string): name is keyof CommonFields => NAMES.has(name);

/** Lets a correlation name common fields, which mean the same in every log. */
export const commonValue =
  (common: CommonFields): CommonValue =>
  (name) =>
    isCommonName(name) ? (common[name] ?? undefined) : null;
