import { Link } from '#services/navigation/navigate';
import { links } from '#routes/links';
import type { Schemas } from '@parapet/api-contract';
import { Badge } from '@parapet/ui/content/Badge';
import { Inline } from '@parapet/ui/layout/Inline';
import { Muted } from '@parapet/ui/content/Muted';
import { useTranslation } from 'react-i18next';
import { LevelBadge } from '../LevelBadge';
import styles from './record.module.css';
import { MatchConditions } from './RuleConditions';

export function RuleMatches({ id, matches }: Schemas['EventRecord']) {
  const { t } = useTranslation('events');
  if (matches.length === 0) return <Muted>{t('record.noRules')}</Muted>;
  return (
    <ul aria-label={t('record.rules')} className={styles.items}>
      {matches.map(({ rule, fields, alertId, hiddenBy: [exception] = [] }, index) => (
        <li key={index}>
          <Inline gap={8}>
            <LevelBadge level={rule.level} />
            {alertId ? <Link to={links.alert(alertId)}>{rule.title}</Link> : rule.title}
            {rule.retired && <Badge>{t('retired')}</Badge>}
            {exception && (
              <Link to={links.rulesTab('exceptions', { exception })}>{t('hidden')}</Link>
            )}
          </Inline>
          <Muted small>
            {[
              rule.author && t('record.author', { author: rule.author }),
              fields.length > 0 && t('record.firedOn', { fields: fields.join(', ') }),
            ]
              .filter(Boolean)
              .join(' · ')}
          </Muted>
          <MatchConditions eventId={id} ruleId={rule.id} alertId={alertId} />
        </li>
      ))}
    </ul>
  );
}
