import { ObjectLink } from '#services/drawer/ObjectLink';
import { VerdictBadge } from '#services/drawer/VerdictBadge';
import { PagedTable } from '#services/lists/PagedTable';
import { PAGE_SIZE, useUrlState } from '#services/lists/useUrlState';
import { DASH } from '#services/time/formats';
import { useOffers, useOnlyEvents } from '#services/account/offers';
import type { Schemas } from '@parapet/api-contract';
import { isRange } from '@parapet/domain/indicators/indicator';
import type { Step } from '@parapet/domain/objects/trail';
import { EmptyState } from '@parapet/ui/states/EmptyState';
import { Mono } from '@parapet/ui/content/Mono';
import type { Column } from '@parapet/ui/table/Table';
import { useFittedColumns } from '@parapet/ui/table/useFittedColumns';
import { useTranslation } from 'react-i18next';
import { bothForms, typeOf, useUnseenStep } from '../indicators';
import { LastSeen } from '../LastSeen';
import { ObjectNames } from '../ObjectNames';
import { MatchStatus } from './MatchStatus';

type Match = Schemas['IndicatorMatch'];

/** One page of a lookup; without matches, its loading state. */
export function LookupTable({ matches }: { matches?: readonly Match[] }) {
  const { t } = useTranslation(['search', 'common']);
  const { offset } = useUrlState();
  const unseenStep = useUnseenStep();
  const { risk, externalIntelligence } = useOffers();
  const onlyEvents = useOnlyEvents();
  // Only an outside service can say more of what was never seen.
  const opens = ({ object, indicator }: Match) =>
    object !== undefined || (externalIntelligence && !isRange(indicator));
  const stepOf = ({ object, indicator }: Match): Step =>
    object ? { kind: object.kind, id: object.id } : unseenStep(indicator);

  const columns: Column<Match>[] = [
    {
      id: 'indicator',
      header: t('lookup.indicator'),
      width: 216,
      cell: (row) =>
        opens(row) ? (
          <ObjectLink mono object={{ ...stepOf(row), name: bothForms(row.indicator) }} />
        ) : (
          <Mono>{bothForms(row.indicator)}</Mono>
        ),
    },
    {
      id: 'kind',
      header: t('column.kind'),
      width: 116,
      spare: onlyEvents ? 0 : 3,
      cell: ({ indicator }) => t(`common:indicator.${typeOf(indicator)}`),
    },
    {
      id: 'seen',
      header: t(onlyEvents ? 'logs.status' : 'lookup.status'),
      width: risk ? 204 : 188,
      wrap: true,
      cell: (match) => <MatchStatus match={match} />,
    },
    {
      id: 'hosts',
      header: t('lookup.hosts'),
      width: risk ? 140 : 170,
      spare: 4,
      wrap: true,
      cell: ({ hosts }) => (hosts ? <ObjectNames list={hosts} first={1} /> : DASH),
    },
    {
      id: 'verdict',
      header: t('column.verdict'),
      width: 88,
      cell: ({ object }) => <VerdictBadge verdict={object?.verdict} />,
    },
    {
      id: 'alerts',
      header: t('column.alerts'),
      width: 92,
      spare: 1,
      align: 'right',
      cell: ({ object }) => object?.alertCount ?? DASH,
    },
    {
      id: 'firstSeen',
      header: t('column.firstSeen'),
      width: onlyEvents ? 172 : 110,
      spare: 0.5,
      cell: ({ object }) => <LastSeen time={object?.firstSeen} />,
    },
    {
      id: 'lastSeen',
      header: t('column.lastSeen'),
      width: onlyEvents ? 172 : 110,
      spare: 2,
      cell: ({ object }) => <LastSeen time={object?.lastSeen} />,
    },
  ];

  const [fitted, room] = useFittedColumns(columns.filter(({ id }) => risk || id !== 'verdict'));

  return (
    <div ref={room}>
      <PagedTable
        label={t('lookup.indicators')}
        page={
          matches && { items: matches.slice(offset, offset + PAGE_SIZE), total: matches.length }
        }
        rowKey={({ indicator }) => indicator.value}
        opens={(row) => (opens(row) ? stepOf(row) : undefined)}
        empty={
          <EmptyState title={t('lookup.emptyTab.title')}>{t('lookup.emptyTab.hint')}</EmptyState>
        }
        // The indicator's width is only its least: it takes what the others leave.
        columns={fitted.map((each) =>
          each.id === 'indicator' ? { ...each, width: undefined } : each,
        )}
      />
    </div>
  );
}
