import type { List } from '#services/lists/list-types';
import { ListTable } from '#services/lists/ListTable';
import { readAllPages } from '#services/lists/read-all-pages';
import { useList } from '#services/lists/useList';
import { toastError } from '#services/overlays/toasts';
import type { Schemas } from '@parapet/api-contract';
import { Button } from '@parapet/ui/controls/Button';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../rules.module.css';
import { useSwitchRules } from '../useSwitchRules';

type Rule = Schemas['RuleSummary'];

/** The list for someone who may turn rules on and off: those ticked, or all that the filters leave. */
export function SwitchableRules({ list }: { list: List<'/ui/ext/v1/rules'> }) {
  const { t } = useTranslation('rules');
  const { query, readPage } = useList(list);
  // Ticks belong to the filters that they were made under, so that no rule is turned off unseen.
  const filters = JSON.stringify({ ...query, sort: undefined, order: undefined });
  const [ticks, setTicks] = useState({ filters, rules: [] as Rule[] });
  const ticked = ticks.filters === filters ? ticks.rules : [];
  const tick = (rules: Rule[]) => setTicks({ filters, rules });
  const turn = useSwitchRules();
  const ids = ticked.filter(({ state }) => state !== 'refused').map(({ id }) => id);

  const tickAll = useMutation({
    async mutationFn() {
      const { signal } = new AbortController();
      const { rows } = await readAllPages(readPage, list.rowKey, { signal, onProgress() {} });
      return { filters, rules: rows };
    },
    meta: { onlyReads: true },
    onSuccess: (all) => setTicks(all),
    onError: (error) => toastError(error),
  });

  const button = (enabled: boolean) => (
    <Button
      busy={turn.isPending && turn.variables.body.enabled === enabled}
      disabled={ids.length === 0}
      onClick={() => turn.mutate({ body: { ids, enabled } }, { onSuccess: () => tick([]) })}
    >
      {t(enabled ? 'select.on' : 'select.off', { number: ids.length })}
    </Button>
  );
  const tools = (total: number) =>
    ticked.length > 0 && (
      <div className={styles.selection}>
        {ticked.length < total && (
          <Button variant="ghost" busy={tickAll.isPending} onClick={() => tickAll.mutate()}>
            {t('select.all', { number: total })}
          </Button>
        )}
        {button(true)}
        {button(false)}
      </div>
    );
  const label = ({ title }: Rule) => t('select.one', { title });
  return (
    <ListTable list={list} selection={{ rows: ticked, onChange: tick, label }} tools={tools} />
  );
}
