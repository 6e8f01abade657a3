import { VerdictBadge } from '#services/drawer/VerdictBadge';
import type { Schemas } from '@parapet/api-contract';
import { riskBand } from '@parapet/domain/objects/risk';
import { LevelBadge } from './LevelBadge';

interface Scored {
  score: number;
  level?: Schemas['RuleLevel'];
  severity?: Schemas['AlertSeverity'];
}

/** An alert's level where it has one, since the severity does not tell critical from high. */
export function ScoreBadge({ alert: { level, severity, score } }: { alert: Scored }) {
  return level ? (
    <LevelBadge level={level} score={score} />
  ) : (
    <VerdictBadge verdict={severity ?? riskBand(score)} score={score} />
  );
}
