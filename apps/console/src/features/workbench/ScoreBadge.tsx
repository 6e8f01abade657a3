import { VerdictBadge } from '#services/drawer/VerdictBadge';
import { LevelBadge } from '#services/events/LevelBadge';
import type { Schemas } from '@parapet/api-contract';

/** The level where there is one, since the severity does not tell critical from high. */
export function ScoreBadge({ alert }: { alert: Schemas['AlertSummary'] }) {
  const { level, severity, score } = alert;
  return level ? (
    <LevelBadge level={level} score={score} />
  ) : (
    <VerdictBadge verdict={severity} score={score} />
  );
}
