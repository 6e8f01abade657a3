import type { Schemas } from '@parapet/api-contract';
import type { Tone } from '@parapet/ui/content/Badge';

export type Source = Schemas['Source'];

export const STATUS_TONES: Record<Source['status'], Tone> = {
  reading: 'info',
  read: 'low',
  partial: 'medium',
  interrupted: 'medium',
  failed: 'high',
  skipped: 'neutral',
};

export const STATUSES = Object.keys(STATUS_TONES) as Source['status'][];

export function splitPath(path: string) {
  const cut = Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1;
  return { folder: path.slice(0, cut), name: path.slice(cut) || path };
}
