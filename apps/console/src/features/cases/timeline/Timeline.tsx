import { api } from '#services/api/client';
import { Loaded } from '#services/api/Loaded';
import { useMayEditCases } from '#services/cases/ask-for-case';
import { ListFilters } from '#services/lists/ListFilters';
import { PAGE_SIZE, useUrlState } from '#services/lists/useUrlState';
import { useFormat } from '#services/time/useFormat';
import { unwrap } from '@parapet/domain/indicators/refang';
import { Muted } from '@parapet/ui/content/Muted';
import { Button } from '@parapet/ui/controls/Button';
import { Toolbar } from '@parapet/ui/layout/Toolbar';
import { EmptyState } from '@parapet/ui/states/EmptyState';
import { Notice } from '@parapet/ui/states/Notice';
import { keepPreviousData } from '@tanstack/react-query';
import { ArrowDown, ArrowUp, FoldVertical, History, Plus, SearchX } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Case } from '../case-data';
import { PageOf } from '../parts/PageOf';
import { useEditing } from '../parts/useEditing';
import { EntryDialog } from './EntryDialog';
import { Lines } from './Lines';
import { PinDialog } from './PinDialog';
import styles from './timeline.module.css';

const REASONS = ['alert', 'pin', 'entry'] as const;

function Nothing({ isFiltered, omitted = 0 }: { isFiltered: boolean; omitted?: number }) {
  const { t } = useTranslation(['cases', 'lists']);
  const { update } = useUrlState();
  const clear = (
    <Button onClick={() => update({ keyword: [], cited: [] })}>{t('lists:noMatch.clear')}</Button>
  );
  return isFiltered ? (
    <EmptyState icon={SearchX} title={t('timeline.noMatch')} action={clear}>
      {omitted > 0 ? t('timeline.notSearched', { count: omitted }) : t('timeline.searched')}
    </EmptyState>
  ) : (
    <EmptyState icon={History} title={t('timeline.none')}>
      {t('timeline.noneHint')}
    </EmptyState>
  );
}

export function Timeline({ held: { id } }: { held: Case }) {
  const { t } = useTranslation('cases');
  const { timeZone } = useFormat();
  const { params, chosen, offset, update } = useUrlState();
  const keyword = unwrap(params.get('keyword') ?? '') || undefined;
  const unfold = params.get('unfold') || undefined;
  const cited = chosen('cited', REASONS);
  const [order] = chosen('order', ['desc'] as const);
  const query = api.useQuery(
    'get',
    '/ui/ext/v1/cases/{id}/timeline',
    {
      params: { path: { id }, query: { keyword, cited, unfold, order, offset, limit: PAGE_SIZE } },
    },
    { placeholderData: keepPreviousData, staleTime: 0 },
  );
  const lines = query.data?.items ?? [];
  const entry = useEditing(lines.flatMap((line) => line.entry ?? []));
  const pin = useEditing(lines.flatMap((line) => line.pins));
  const [isAdding, setAdding] = useState(false);
  const options = REASONS.map((value) => ({ value, label: t(`timeline.cited.${value}`) }));

  return (
    <>
      <Toolbar>
        <ListFilters
          keywordLabel={t('timeline.search')}
          filters={[{ name: 'cited', label: t('timeline.show'), options, value: cited }]}
        />
        <Button
          variant="ghost"
          icon={order ? ArrowUp : ArrowDown}
          onClick={() => update({ order: order ? undefined : 'desc' })}
        >
          {t(order ? 'timeline.newestFirst' : 'timeline.oldestFirst')}
        </Button>
        {unfold && (
          <Button variant="ghost" icon={FoldVertical} onClick={() => update({ unfold: undefined })}>
            {t('timeline.fold', { id: unfold })}
          </Button>
        )}
        {useMayEditCases() && (
          <Button className={styles.add} icon={Plus} onClick={() => setAdding(true)}>
            {t('entry.add')}
          </Button>
        )}
      </Toolbar>
      <Loaded
        query={query}
        isEmpty={({ total }) => total === 0}
        empty={
          <Nothing isFiltered={!!keyword || cited.length > 0} omitted={query.data?.omittedEvents} />
        }
      >
        {({ total, omittedEvents, missingEvents }) => (
          <>
            <div className={styles.about}>
              {missingEvents > 0 && (
                <Notice tone="warning">{t('timeline.missing', { count: missingEvents })}</Notice>
              )}
              <Muted small>
                {t('timeline.lines', { count: total, timeZone })}{' '}
                {omittedEvents > 0 &&
                  t(keyword ? 'timeline.notSearched' : 'timeline.omitted', {
                    count: omittedEvents,
                  })}
              </Muted>
            </div>
            <Lines caseId={id} lines={lines} onEditEntry={entry.edit} onEditPin={pin.edit} />
            <PageOf total={total} isTurning={query.isPlaceholderData} />
          </>
        )}
      </Loaded>
      {isAdding && <EntryDialog caseId={id} onClose={() => setAdding(false)} />}
      {entry.item && <EntryDialog caseId={id} entry={entry.item} onClose={entry.close} />}
      {pin.item && <PinDialog caseId={id} pin={pin.item} onClose={pin.close} />}
    </>
  );
}
