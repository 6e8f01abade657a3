import { useHasExtension } from '#services/account/account';
import { api } from '#services/api/client';
import { useUrlState } from '#services/lists/useUrlState';
import { faultIn } from '#services/query/fault';
import { QueryFault } from '#services/query/QueryFault';
import { useCompletions, valueBeingTyped, VALUES_OFFERED } from '#services/query/useCompletions';
import { useDraft, type Draft } from '#services/query/useDraft';
import type { ApiError, Schemas } from '@parapet/api-contract';
import { ALERT_FACTS, AlertFieldNames } from '@parapet/detection/query/alert-fields';
import { Completer } from '@parapet/ui/controls/Completer';
import { Notice } from '@parapet/ui/states/Notice';
import { ListFilter } from 'lucide-react';
import { useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useAlertQuery } from '../list/useAlertQuery';
import styles from './list.module.css';
import { Narrowings } from './Narrowings';

const FACTS = ALERT_FACTS.map((name) => ({ name, common: true, occurs: true }));

function useAlertCompletions(draft: Draft, known: Schemas['AlertFieldList'] | undefined) {
  const { period } = useAlertQuery();
  const ofEvents = known?.fields.filter(({ name }) => !FACTS.some((fact) => fact.name === name));
  const fields = [...FACTS, ...(ofEvents ?? [])];
  const typed = valueBeingTyped(draft, fields);
  const fact = known?.facts.find(({ name }) => name === typed?.field);
  const { data } = api.useQuery(
    'get',
    '/ui/ext/v1/hunt/counts',
    {
      params: {
        query: { ...period, q: typed?.q, by: [typed?.field ?? ''], limit: VALUES_OFFERED },
      },
    },
    { enabled: useHasExtension('hunting') && !!known && !!typed && !fact },
  );
  const part = typed?.typed.toLowerCase() ?? '';
  const values = fact
    ? fact.values.filter((value) => value.toLowerCase().includes(part)).slice(0, VALUES_OFFERED)
    : (data?.items.map(({ values: [value] }) => value) ?? []);
  return useCompletions(
    draft,
    fields,
    values.map((value) => ({ value })),
    ALERT_FACTS,
  );
}

/** The query box. Enter applies it, since half a query would find nothing. */
export function QueryFilter({ refusal }: { refusal: ApiError | undefined }) {
  const { t } = useTranslation(['queue', 'query', 'workbench']);
  const { update } = useUrlState();
  const { q = '' } = useAlertQuery().filters;
  const input = useRef<HTMLInputElement>(null);
  const draft = useDraft(q, input);
  const [isUsed, setUsed] = useState(false);
  const { data: known } = api.useQuery('get', '/ui/ext/v1/alert-fields', undefined, {
    enabled: isUsed || !!refusal,
  });
  const completions = useAlertCompletions(draft, known);
  const judged = draft.isTooLong ? draft.text : refusal && known && q;
  const fault =
    judged && faultIn(judged, new AlertFieldNames(known?.fields.map(({ name }) => name) ?? []));

  return (
    <>
      <form
        className={styles.query}
        onSubmit={(event) => {
          event.preventDefault();
          draft.rest();
          if (!draft.isTooLong) update({ q: draft.text.trim() });
        }}
        onBlur={() => setUsed(false)}
      >
        <Completer
          ref={input}
          icon={ListFilter}
          aria-label={t('workbench:filter')}
          aria-invalid={draft.isTooLong || !!refusal}
          placeholder={t('queryHint')}
          listLabel={t('query:completions')}
          completions={completions}
          value={draft.text}
          onFocus={() => setUsed(true)}
          onChange={(event) => {
            draft.onChange(event);
            if (q && !event.target.value) update({ q: undefined });
          }}
        />
      </form>
      <Narrowings />
      {(fault || refusal) && (
        <div className={styles.fault}>
          {fault && judged ? (
            <QueryFault query={judged} fault={fault} onMend={(mended) => update({ q: mended })} />
          ) : (
            <Notice tone="error">{refusal?.message}</Notice>
          )}
        </div>
      )}
    </>
  );
}
