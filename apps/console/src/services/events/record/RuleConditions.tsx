import { Boundary } from '#services/errors/Boundary';
import { AnyRule, Explanation } from '#services/rules/parts';
import { useRuleRights } from '#services/rules/useRuleRights';
import type { Schemas } from '@parapet/api-contract';
import { Disclosure } from '@parapet/ui/layout/Disclosure';
import { useTranslation } from 'react-i18next';

/** Why one of an event's rules fired. */
export function MatchConditions(question: Schemas['RuleQuestion']) {
  const { t } = useTranslation('events');
  if (!useRuleRights().mayView) return null;
  return (
    <Disclosure title={t('record.conditions')}>
      <Boundary>
        <Explanation {...question} />
      </Boundary>
    </Disclosure>
  );
}

export function OtherRules({ eventId }: { eventId: string }) {
  const { t } = useTranslation('events');
  if (!useRuleRights().mayView) return null;
  return (
    <Disclosure title={t('record.otherRules')}>
      <Boundary>
        <AnyRule eventId={eventId} />
      </Boundary>
    </Disclosure>
  );
}
