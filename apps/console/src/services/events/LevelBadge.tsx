import type { Schemas } from '@parapet/api-contract';
import { Badge } from '@parapet/ui/content/Badge';
import i18next from 'i18next';

/** A rule's level as a word in its colour, after a score if given. */
export function LevelBadge({ level, score }: { level: Schemas['RuleLevel']; score?: number }) {
  // A hook in each row would slow lists down, and a change of language reloads the page.
  const word = i18next.t(`level.${level}`);
  return (
    <Badge tone={level === 'informational' ? 'neutral' : level}>
      {score === undefined ? word : `${score} ${word}`}
    </Badge>
  );
}
