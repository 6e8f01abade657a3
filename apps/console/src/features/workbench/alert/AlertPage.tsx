import { useHasExtension } from '#services/account/account';
import { Loaded } from '#services/api/Loaded';
import { AlertCases } from '#services/cases/HoldingCases';
import { Boundary } from '#services/errors/Boundary';
import { lazyPart } from '#services/loading/on-demand';
import { Techniques } from '#services/links/Techniques';
import { useFormat } from '#services/time/useFormat';
import { BackToList } from '#services/lists/BackToList';
import { ScoreBadge } from '#services/events/ScoreBadge';
import { links } from '#routes/links';
import type { Schemas } from '@parapet/api-contract';
import { revealControls } from '@parapet/domain/events/reveal-controls';
import { Card } from '@parapet/ui/layout/Card';
import { EmptyState } from '@parapet/ui/states/EmptyState';
import { Inline } from '@parapet/ui/layout/Inline';
import { Page } from '@parapet/ui/layout/Page';
import { PageHeader } from '@parapet/ui/layout/PageHeader';
import { Skeleton } from '@parapet/ui/states/Skeleton';
import { Stack } from '@parapet/ui/layout/Stack';
import { useQuery } from '@tanstack/react-query';
import { SearchX } from 'lucide-react';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useImports } from '../useImports';
import styles from '../workbench.module.css';
import { alertQuery } from './alert-query';
import { AlertRuleActions } from '#services/rules/AlertRuleActions';
import { AlertActions } from './AlertActions';
import { AlertNotices } from './AlertNotices';
import { Changes, EarlierVerdicts } from './History';
import { Notes } from './Notes';
import { RuleCard } from './RuleCard';
import { Timeline } from './Timeline';
import { Triage } from './Triage';
import { useFollowMerge } from './useFollowMerge';

const AlertGraph = lazyPart(async () => (await import('./graph/AlertGraph')).AlertGraph);

function Subtitle({ alert }: { alert: Schemas['Alert'] }) {
  const { t } = useTranslation(['workbench', 'alert']);
  const format = useFormat();
  const { id, source, matchCount, firstSeen, lastSeen } = alert;
  const hasMatches = matchCount !== undefined;
  const times = new Set((hasMatches ? [firstSeen, lastSeen] : [lastSeen]).map(format.dateTime));
  const matches = hasMatches && t('matchCount', { count: matchCount });
  return (
    <Inline gap={8} wrap>
      <ScoreBadge alert={alert} />
      {[id, source, matches, [...times].join(' – ')].filter(Boolean).join(' · ')}
    </Inline>
  );
}

function Details({ alert }: { alert: Schemas['Alert'] }) {
  const { t } = useTranslation(['workbench', 'common', 'queue', 'alert']);
  const hasTriage = useHasExtension('triage');
  const { summary, rule } = alert;
  return (
    <div className={styles.columns}>
      <Stack gap={16} className={styles.story}>
        {summary.trim() !== rule?.description?.trim() && (
          <Card title={t('alert:summary')}>
            <p className={styles.prose}>{revealControls(summary)}</p>
          </Card>
        )}
        {rule && <RuleCard rule={rule} actions={<AlertRuleActions alert={alert} />} />}
        {alert.graph.nodes.length > 0 && (
          <Boundary
            fallback={
              <Card title={t('alert:graph')}>
                <Skeleton height={272} label={t('common:loading')} />
              </Card>
            }
          >
            <AlertGraph alert={alert} />
          </Boundary>
        )}
        <Timeline alert={alert} />
      </Stack>
      <Stack gap={16} className={styles.side}>
        <Triage alert={alert} />
        <AlertCases alert={alert} />
        <Card title={t('common:techniques.title')}>
          <Techniques techniques={alert.techniques} />
        </Card>
        <Notes alert={alert} />
        {hasTriage && (
          <>
            <Card title={t('queue:history.earlier')}>
              <EarlierVerdicts id={alert.id} />
            </Card>
            <Card title={t('queue:history.title')}>
              <Changes id={alert.id} />
            </Card>
          </>
        )}
      </Stack>
    </div>
  );
}

export function AlertPage({ id, onMerged }: { id: string; onMerged: (intoId: string) => void }) {
  const { t } = useTranslation(['workbench', 'alert']);
  const query = useQuery(alertQuery(id));
  const isImporting = useImports();
  // Beside the alert itself, so that the graph is there with it. Drawing it shows any failure.
  useEffect(() => void AlertGraph.preload().catch(() => undefined), []);
  useFollowMerge(id, query.data, onMerged);

  return (
    <Page>
      <PageHeader
        title={query.data?.name ?? t('alert')}
        subtitle={query.data && <Subtitle alert={query.data} />}
        actions={
          <>
            <BackToList path={links.workbench()}>{t('alert:allAlerts')}</BackToList>
            {query.data && <AlertActions alert={query.data} />}
          </>
        }
      />
      <Loaded
        query={query}
        freshness={null}
        empty={
          <EmptyState icon={SearchX} title={t('alert:missing.title')}>
            {t('alert:missing.hint', { id })}
          </EmptyState>
        }
      >
        {(alert) => (
          <>
            <AlertNotices alert={alert} query={query} isImporting={isImporting} />
            <Details alert={alert} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
