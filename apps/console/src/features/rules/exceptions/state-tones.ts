import type { Schemas } from '@parapet/api-contract';
import type { Tone } from '@parapet/ui/content/Badge';

export const STATE_TONES: Record<Schemas['ExceptionState'], Tone> = {
  active: 'low',
  expired: 'neutral',
  unused: 'medium',
  applying: 'info',
};
