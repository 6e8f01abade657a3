import { readStored, writeStored } from '#services/storage/storage';
import type { Step } from '@parapet/domain/objects/trail';

export const WIDTH = { default: 450, group: 500, min: 380, max: 1100 };

/** The width that the user last dragged to, or else the usual one for this step. */
export function drawerWidth(step: Step | undefined): number {
  const stored = Number(readStored('drawerWidth'));
  if (stored >= WIDTH.min && stored <= WIDTH.max) return stored;
  return step?.kind === 'group' ? WIDTH.group : WIDTH.default;
}

export const rememberWidth = (width: number) =>
  writeStored('drawerWidth', String(Math.round(width)));
