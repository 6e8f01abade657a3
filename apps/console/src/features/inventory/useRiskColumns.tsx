import { VerdictBadge } from '#services/drawer/VerdictBadge';
import type { ListColumn, ListFilter } from '#services/lists/list-types';
import type { Schemas } from '@parapet/api-contract';
import { riskBand } from '@parapet/domain/objects/risk';
import { useTranslation } from 'react-i18next';

const VERDICTS = ['high', 'medium', 'low', 'safe', 'unknown'] as const;

/** The columns and the filter that the inventories share. */
export function useRiskColumns() {
  const { t } = useTranslation(['inventory', 'common']);
  const scoreColumn: ListColumn<{ riskScore?: number }> = {
    id: 'riskScore',
    header: t('riskScore'),
    width: 116,
    sortable: true,
    highestFirst: true,
    value: (row) => row.riskScore,
    cell: ({ riskScore }) => <VerdictBadge verdict={riskBand(riskScore)} score={riskScore} />,
  };
  const verdictColumn: ListColumn<{ verdict?: Schemas['Verdict'] }> = {
    id: 'verdict',
    header: t('verdict'),
    width: 100,
    value: ({ verdict }) => verdict && t(`common:verdict.${verdict}`),
    cell: ({ verdict }) => <VerdictBadge verdict={verdict} />,
  };
  const verdictFilter: ListFilter<'verdict'> = {
    name: 'verdict',
    label: t('verdict'),
    options: VERDICTS.map((value) => ({ value, label: t(`common:verdict.${value}`) })),
  };
  return { scoreColumn, verdictColumn, verdictFilter };
}
