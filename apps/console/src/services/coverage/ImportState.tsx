import { Freshness } from '#services/api/Freshness';
import { useMayOpen } from '#services/account/menu';
import { useFormat } from '#services/time/useFormat';
import { Link } from '#services/navigation/navigate';
import { links } from '#routes/links';
import type { Schemas } from '@parapet/api-contract';
import { buttonClass } from '@parapet/ui/controls/Button';
import { Card } from '@parapet/ui/layout/Card';
import { Inline } from '@parapet/ui/layout/Inline';
import { Muted } from '@parapet/ui/content/Muted';
import { Notice } from '@parapet/ui/states/Notice';
import { ProgressBar } from '@parapet/ui/states/ProgressBar';
import { Stack } from '@parapet/ui/layout/Stack';
import prettyBytes from 'pretty-bytes';
import { useTranslation } from 'react-i18next';
import styles from './coverage.module.css';
import { StoreNotice } from './StoreNotice';
import { useCoverage } from './useCoverage';

const INCOMPLETE = links.sources({ status: ['partial', 'interrupted', 'failed'] });

function Progress({ stage, done, total, events, path }: Schemas['ImportProgress']) {
  const { t } = useTranslation('coverage');
  const { locale, number } = useFormat();
  const size = (bytes: number) => prettyBytes(bytes, { locale });
  const amount =
    stage === 'reading'
      ? t('progress.bytes', { done: size(done), total: size(total), events: number(events) })
      : t('progress.events', { done: number(done), total: number(total) });
  return (
    <Card title={t(`progress.${stage}`)} actions={<Muted>{amount}</Muted>}>
      <Stack gap={8}>
        <ProgressBar
          label={t(`progress.${stage}`)}
          value={total > 0 ? Math.min(done, total) : undefined}
          max={total}
        />
        <Inline justify="between" gap={16} wrap={false}>
          <Muted small>{t('progress.partial')}</Muted>
          <bdi className={styles.path} title={path}>
            {path}
          </bdi>
        </Inline>
      </Stack>
    </Card>
  );
}

/** Why the figures on a page may not be all there is: a running import, a stopped one, or damage. */
export function ImportState({ listsFeeds = false }) {
  const { t } = useTranslation('coverage');
  const coverage = useCoverage();
  const mayList = useMayOpen()(INCOMPLETE);
  const { importing, store, failure, incompleteSources = 0 } = coverage.data ?? {};
  const { liveFailure, silentFeeds = 0 } = coverage.data ?? {};
  const showSilent = mayList && !listsFeeds && (
    <Link className={buttonClass('secondary', 'small')} to={links.sources()}>
      {t('incomplete.show')}
    </Link>
  );
  const showIncomplete = mayList && (
    <Link className={buttonClass('secondary', 'small')} to={INCOMPLETE}>
      {t('incomplete.show')}
    </Link>
  );
  return (
    <>
      {coverage.isError && <Freshness query={coverage} title={t('unknown')} />}
      {store && <StoreNotice {...store} />}
      {importing && <Progress {...importing} />}
      {failure && (
        <Notice tone="error" title={t('stopped')}>
          {failure}
        </Notice>
      )}
      {liveFailure && (
        <Notice tone="error" title={t('live.refused')}>
          {liveFailure} {t('live.refusedHint')}
        </Notice>
      )}
      {silentFeeds > 0 && (
        <Notice tone="warning" actions={showSilent}>
          {t('live.silent', { count: silentFeeds })}
        </Notice>
      )}
      {incompleteSources > 0 && (
        <Notice tone="warning" actions={showIncomplete}>
          {t('incomplete.files', { count: incompleteSources })}
        </Notice>
      )}
    </>
  );
}
