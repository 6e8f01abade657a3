import { api } from '#services/api/client';
import { describeError } from '#services/errors/describe-error';
import { Completer } from '@parapet/ui/controls/Completer';
import { Muted } from '@parapet/ui/content/Muted';
import { Stack } from '@parapet/ui/layout/Stack';
import { ListChecks } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Explanation } from './Explanation';
import { useSettled } from './useSettled';

const LOADED = ['fired', 'quiet', 'blind', 'pending', 'off'] as const;

/** Asks any rule about an event, also one that did not fire. */
export function AnyRule({ eventId }: { eventId: string }) {
  const { t } = useTranslation('conditions');
  const [typed, setTyped] = useState('');
  const [ruleId, setRuleId] = useState<string>();
  const keyword = useSettled(typed.trim(), 200);
  const found = api.useQuery(
    'get',
    '/ui/ext/v1/rules',
    { params: { query: { keyword, state: [...LOADED], limit: 8 } } },
    { enabled: keyword !== '' },
  );
  const completions = (typed ? (found.data?.items ?? []) : []).map(({ id, title, logSource }) => ({
    id,
    label: title,
    aside: logSource,
    onChoose() {
      setRuleId(id);
      setTyped('');
    },
  }));
  return (
    <Stack gap={12}>
      <Completer
        icon={ListChecks}
        aria-label={t('any.label')}
        placeholder={t('any.hint')}
        listLabel={t('any.list')}
        maxLength={200}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        completions={completions}
      />
      {found.error && <Muted>{describeError(found.error)}</Muted>}
      {found.data?.total === 0 && <Muted>{t('any.none', { keyword })}</Muted>}
      {ruleId && <Explanation eventId={eventId} ruleId={ruleId} />}
    </Stack>
  );
}
