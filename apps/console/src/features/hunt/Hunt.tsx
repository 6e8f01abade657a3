import { api } from '#services/api/client';
import { ImportState } from '#services/coverage/ImportState';
import { useOnlyEvents } from '#services/account/offers';
import { useShowsPeriod } from '#services/period/address';
import { Button } from '@parapet/ui/controls/Button';
import { Page } from '@parapet/ui/layout/Page';
import { PageHeader } from '@parapet/ui/layout/PageHeader';
import { useIsFetching, useQueryClient, type Query } from '@tanstack/react-query';
import { PanelRightClose, PanelRightOpen } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useColumnNames } from './events/useColumnNames';
import { ExportEvents } from './ExportEvents';
import { FieldList } from './fields/FieldList';
import styles from './hunt.module.css';
import { MakeRule } from './MakeRule';
import { QueryBar } from './query/QueryBar';
import { Results } from './Results';
import { SavedHunts } from './saved/SavedHunts';
import { Summary } from './Summary';
import { useHeldPeriod } from './useHeldPeriod';
import { useHunt } from './useHunt';
import { useMatches } from './useMatches';

/** The searches behind the results, and not those that only complete a value. */
const SEARCHES = {
  predicate: ({ queryKey, meta }: Query) =>
    /\/hunt\/(events|counts)$/.test(String(queryKey[1])) && !meta?.aside,
};

/** In a narrower window, the list would push the table's last column out of sight. */
const ROOM_FOR_FIELDS = 1440;

export function Hunt() {
  const { t } = useTranslation('hunt');
  const cache = useQueryClient();
  const { q, order, update } = useHunt();
  const [runs, setRuns] = useState(0);
  const [listsFields, setListsFields] = useState(() => innerWidth >= ROOM_FOR_FIELDS);
  const scope = { q, ...useHeldPeriod(`${runs} ${q}`) };
  useShowsPeriod();
  const matches = useMatches(scope, order);
  const fields = api.useQuery('get', '/ui/ext/v1/hunt/fields');
  const columns = useColumnNames(matches.first?.items);

  function run(text: string) {
    if (text !== q) return update({ q: text });
    setRuns(runs + 1);
    void cache.resetQueries(SEARCHES);
  }

  return (
    <Page>
      <PageHeader
        title={t('title')}
        subtitle={matches.first ? <Summary page={matches.first} /> : '\u00a0'}
        actions={
          <>
            {matches.first && <MakeRule q={q} />}
            <SavedHunts hasRun={matches.first !== undefined} />
            <ExportEvents scope={scope} columns={columns} total={matches.first?.total} />
          </>
        }
      />
      {useOnlyEvents() && <ImportState />}
      <QueryBar
        scope={scope}
        fields={fields.data?.fields}
        refusal={matches.query.error}
        isRunning={useIsFetching(SEARCHES) > 0}
        onRun={run}
        onCancel={() => void cache.cancelQueries(SEARCHES)}
      >
        <Button
          icon={listsFields ? PanelRightClose : PanelRightOpen}
          aria-expanded={listsFields}
          onClick={() => setListsFields(!listsFields)}
        >
          {t('fields.title')}
        </Button>
      </QueryBar>
      <div className={styles.frame}>
        <div className={styles.split}>
          <Results
            scope={scope}
            matches={matches}
            columns={columns}
            fields={fields.data?.fields}
            onRetry={() => run(q)}
          />
          {listsFields && (
            <FieldList
              scope={scope}
              fields={fields}
              rows={matches.first?.items}
              columns={columns}
            />
          )}
        </div>
      </div>
    </Page>
  );
}
