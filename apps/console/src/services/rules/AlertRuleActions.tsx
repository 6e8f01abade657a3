import { links } from '#routes/links';
import { Link } from '#services/navigation/navigate';
import type { Schemas } from '@parapet/api-contract';
import { isSignature } from '@parapet/detection/signature-id';
import { buttonClass } from '@parapet/ui/controls/Button';
import { Inline } from '@parapet/ui/layout/Inline';
import { useTranslation } from 'react-i18next';
import { useRuleRights } from './useRuleRights';
import { WhyButton } from './WhyButton';

/** From an alert to its rule, and to why that fired on its first match. Reads `events`. */
export function AlertRuleActions({ alert: { id, rule, timeline } }: { alert: Schemas['Alert'] }) {
  const { t } = useTranslation('events');
  if (!useRuleRights().mayView || !rule) return null;
  const { eventId } = timeline.find(({ matched }) => matched?.length) ?? timeline[0] ?? {};
  return (
    <Inline gap={4}>
      {eventId && (
        <WhyButton eventId={eventId} ruleId={rule.id} alertId={id}>
          {t('why')}
        </WhyButton>
      )}
      {!rule.retired && !isSignature(rule.id) && (
        <Link className={buttonClass('ghost', 'small')} to={links.rule(rule.id)}>
          {t('openRule')}
        </Link>
      )}
    </Inline>
  );
}
