import { readStored, writeStored } from '#services/storage/storage';
import type { Step } from '@parapet/domain/objects/trail';

export const WIDTH = { min: 380, max: 1100 };

const PROFILE = { key: 'drawerWidth', usual: 450 };
const GROUP = { key: 'groupDrawerWidth', usual: 500 };

/** An object group is a drawer of its own, with a width of its own. */
export const widthSetting = (step: Step | undefined) => (step?.kind === 'group' ? GROUP : PROFILE);

/** The width that the user last dragged to, or else the usual one for this step. */
export function drawerWidth(step: Step | undefined): number {
  const { key, usual } = widthSetting(step);
  const stored = Number(readStored(key));
  return stored >= WIDTH.min && stored <= WIDTH.max ? stored : usual;
}

export const rememberWidth = (step: Step | undefined, width: number) =>
  writeStored(widthSetting(step).key, String(Math.round(width)));
