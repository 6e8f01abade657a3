import type { Schemas } from '@parapet/api-contract';
import { Badge, type Tone } from '@parapet/ui/content/Badge';
import i18next from 'i18next';
import { DASH } from '#services/time/formats';

const TONES: Record<Schemas['Verdict'], Tone | undefined> = {
  high: 'high',
  medium: 'medium',
  low: 'low',
  safe: 'neutral',
  unknown: undefined,
};

/** A severity as a word in its colour, after its score when it has one. */
export function VerdictBadge({ verdict, score }: { verdict?: Schemas['Verdict']; score?: number }) {
  const tone = verdict && TONES[verdict];
  if (!tone) return DASH;
  // A hook in each row would slow lists down, and a change of language reloads the page.
  const word = i18next.t(`verdict.${verdict}`);
  return <Badge tone={tone}>{score === undefined ? word : `${score} ${word}`}</Badge>;
}
