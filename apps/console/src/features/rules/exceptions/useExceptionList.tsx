import type { Schemas } from '@parapet/api-contract';
import { revealControls } from '@parapet/domain/events/reveal-controls';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import { client } from '#services/api/client';
import { invalidate } from '#services/api/query-client';
import { logSourceName } from '#services/exceptions/form-values';
import { badgeColumn, countColumn, dateColumn, timeColumn } from '#services/lists/columns';
import type { List } from '#services/lists/list-types';
import { RemoveButton } from '#services/lists/RemoveButton';
import { Link } from '#services/navigation/navigate';
import { STATE_TONES } from './state-tones';

type Row = Schemas['Exception'];

const PATH = '/ui/ext/v1/exceptions';

function Remove({ exception: { id, title, hidden } }: { exception: Row }) {
  const { t } = useTranslation('exceptions');
  return (
    <RemoveButton
      name={revealControls(title)}
      consequence={hidden > 0 ? t('list.removal', { count: hidden }) : t('list.removalOfUnused')}
      remove={async (headers) => {
        await client.DELETE('/ui/ext/v1/exceptions/{id}', { params: { path: { id } }, headers });
        await invalidate(PATH);
      }}
    />
  );
}

export function useExceptionList(mayEdit: boolean): List<typeof PATH> {
  const { t } = useTranslation('exceptions');
  const { pathname, search } = useLocation();
  function opens({ id }: Row) {
    const params = new URLSearchParams(search);
    params.set('exception', id);
    return `${pathname}?${params}`;
  }
  const rulesOf = ({ rules, logSource }: Row) =>
    revealControls(rules.map(({ id, title }) => title ?? id).join(', ')) ||
    t('anyRule', { source: logSourceName(logSource) });
  const states = Object.keys(STATE_TONES) as Row['state'][];

  return {
    title: t('list.title'),
    path: PATH,
    rowKey: ({ id }) => id,
    sort: { id: 'title', order: 'asc' },
    opens,
    filters: [
      {
        name: 'state',
        label: t('list.state'),
        options: states.map((value) => ({ value, label: t(`state.${value}`) })),
      },
    ],
    columns: [
      {
        id: 'title',
        header: t('name'),
        sortable: true,
        wrap: true,
        value: ({ title }) => title,
        cell: (row) => <Link to={opens(row)}>{revealControls(row.title)}</Link>,
      },
      countColumn('hidden', t('list.hidden')),
      badgeColumn('state', t('list.state'), ({ state }) => [
        t(`state.${state}`),
        STATE_TONES[state],
      ]),
      { id: 'rules', header: t('appliesTo'), value: rulesOf },
      { id: 'reason', header: t('reason'), value: ({ reason = '' }) => revealControls(reason) },
      timeColumn('lastHidden', t('list.lastHidden'), ({ lastHidden }) => lastHidden),
      // The first moment that it no longer covers is often the midnight after its last day.
      {
        ...dateColumn('expiresAt', t('list.until'), (row) => row.expiresAt && row.expiresAt - 1),
        width: 120,
      },
    ],
    rowActions: mayEdit ? (row) => !row.path && <Remove exception={row} /> : undefined,
  };
}
