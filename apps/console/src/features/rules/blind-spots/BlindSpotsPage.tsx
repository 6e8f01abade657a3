import { links } from '#routes/links';
import { useHasExtension } from '#services/account/account';
import { NeedsExtension } from '#services/account/NeedsExtension';
import { api } from '#services/api/client';
import { Loaded } from '#services/api/Loaded';
import { ImportState } from '#services/coverage/ImportState';
import { Link } from '#services/navigation/navigate';
import { useFormat } from '#services/time/useFormat';
import type { Schemas } from '@parapet/api-contract';
import { Stat } from '@parapet/ui/content/Stat';
import { Grid } from '@parapet/ui/layout/Grid';
import { Eye, EyeOff, Zap } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { RulesFrame } from '../RulesFrame';
import { useFollowRuns } from '../useFollowRuns';
import { Collect } from './Collect';
import { Matrix } from './Matrix';
import styles from './matrix.module.css';

const TOTALS = [
  ['fired', Zap],
  ['quiet', Eye],
  ['blind', EyeOff],
] as const;

function Totals({ rules, tactics }: Schemas['RuleMatrix']) {
  const { t } = useTranslation('rules');
  const format = useFormat();
  const cells = [
    ...new Map(
      tactics.flatMap(({ techniques }) => techniques.map((cell) => [cell.id, cell])),
    ).values(),
  ];
  return (
    <Grid min={200}>
      {TOTALS.map(([state, icon]) => (
        <Link key={state} className={styles.total} to={links.rules({ state })}>
          <Stat
            icon={icon}
            label={t(`matrix.total.${state}`)}
            value={format.number(rules[state])}
            hint={t('matrix.techniques', {
              number: cells.filter((cell) => cell.state === state).length,
              total: cells.length,
            })}
          />
        </Link>
      ))}
    </Grid>
  );
}

export function BlindSpotsPage() {
  const { t } = useTranslation('rules');
  const enabled = useHasExtension('rules');
  const query = api.useQuery('get', '/ui/ext/v1/rule-matrix', undefined, { enabled, staleTime: 0 });
  useFollowRuns();
  return (
    <RulesFrame tab="blind-spots" subtitle={t('matrix.subtitle')}>
      <NeedsExtension name="rules">
        <ImportState />
        <Loaded query={query}>
          {(matrix) => (
            <>
              <Totals {...matrix} />
              <Matrix {...matrix} />
              <Collect collect={matrix.collect} />
            </>
          )}
        </Loaded>
      </NeedsExtension>
    </RulesFrame>
  );
}
