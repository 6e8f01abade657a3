import { useRuleRights } from '#services/rules/useRuleRights';
import type { Schemas } from '@parapet/api-contract';
import { VisuallyHidden } from '@parapet/ui/content/VisuallyHidden';
import { Switch } from '@parapet/ui/controls/Switch';
import { useTranslation } from 'react-i18next';
import { useSwitchRules } from './useSwitchRules';

export function RuleSwitch({ rule, isInRow }: { rule: Schemas['RuleSummary']; isInRow?: boolean }) {
  const { t } = useTranslation('rules');
  const { mayEdit } = useRuleRights();
  const turn = useSwitchRules();
  if (rule.state === 'refused') return null;
  const label = <VisuallyHidden>{t('switchOf', { title: rule.title })}</VisuallyHidden>;
  return (
    <Switch
      label={isInRow ? label : t('column.enabled')}
      disabled={!mayEdit}
      checked={turn.isPending ? turn.variables.body.enabled : rule.enabled}
      onChange={({ target }) => {
        if (!turn.isPending) turn.mutate({ body: { ids: [rule.id], enabled: target.checked } });
      }}
    />
  );
}
