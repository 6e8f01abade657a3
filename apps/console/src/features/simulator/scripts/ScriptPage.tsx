import {
  ARCHIVE_PASSWORD,
  DEMO_SCRIPTS,
  type DemoScript,
} from '@parapet/domain/simulations/archives';
import { Step } from '@parapet/ui/content/Steps';
import { useTranslation } from 'react-i18next';
import { ALERT_NAMES } from '../alert-names';
import { Copyable } from '../Copyable';
import { Guide } from '../Guide';
import styles from '../Guide.module.css';
import { LoadFailure } from '../LoadFailure';
import { ArchiveRow } from './ArchiveRow';
import type { Downloads } from './useDownloads';

const SCRIPTS_OF_PAGE = {
  T1003: ['T1003'],
  T1007: ['T1007'],
  more: ['T1053', 'AI'],
  insight: ['T1007', 'T1003', 'T1053'],
} satisfies Record<string, DemoScript[]>;

export function ScriptPage({
  page,
  downloads,
}: {
  page: keyof typeof SCRIPTS_OF_PAGE;
  downloads: Downloads;
}) {
  const { t } = useTranslation('simulator');
  const scripts: DemoScript[] = SCRIPTS_OF_PAGE[page];
  const isInsight = page === 'insight';
  return (
    <Guide
      title={t(`script.${page}.title`)}
      description={t(`script.${page}.description`)}
      alerts={isInsight ? [ALERT_NAMES.insight] : scripts.map((script) => ALERT_NAMES[script])}
      notes={[
        ...(isInsight ? [t('script.insight.note')] : []),
        t('script.harmless'),
        t('script.links'),
      ]}
    >
      <Step text={t('script.stepDownload', { count: scripts.length })}>
        <LoadFailure title={t('script.failed')} query={downloads} />
        <ul className={styles.rows}>
          {scripts.map((script) => (
            <ArchiveRow
              key={script}
              name={t(`script.${script}.title`)}
              loading={downloads.isFetching}
              item={downloads.isSuccess ? downloads.data[DEMO_SCRIPTS.indexOf(script)] : undefined}
            />
          ))}
        </ul>
      </Step>
      <Step text={t('script.stepExtract')}>
        <Copyable
          name={t('script.password')}
          text={ARCHIVE_PASSWORD}
          label={t('script.copyPassword')}
        />
      </Step>
      <Step text={t('script.stepRun')} />
    </Guide>
  );
}
