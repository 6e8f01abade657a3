import { Step, Steps } from '@parapet/ui/content/Steps';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useHasExtension } from '#services/account/account';
import styles from './Guide.module.css';
import { RecentRuns } from './runs/RecentRuns';

interface GuideProps {
  title: string;
  description: ReactNode;
  /** The names of the alerts that the simulation should raise, as the platform writes them. */
  alerts: readonly string[];
  expectedDetail?: string;
  notes: string[];
  notice?: ReactNode;
  /** The steps before the last, which is always to look at the result. */
  children: ReactNode;
}

/** One page of the simulator: what it shows on the left, what to do on the right. */
export function Guide({
  title,
  description,
  alerts,
  expectedDetail,
  notes,
  notice,
  children,
}: GuideProps) {
  const { t } = useTranslation('simulator');
  const listsRuns = useHasExtension('simulationRuns');
  return (
    <div className={styles.guide}>
      <div className={styles.about}>
        <h3>{title}</h3>
        <div>{description}</div>
        <h4>{t('expected')}</h4>
        {alerts.map((name) => (
          <p key={name}>{t('expectedAlert', { name })}</p>
        ))}
        {expectedDetail && <p>{expectedDetail}</p>}
        <h4>{t('notes')}</h4>
        <ul className={styles.notes}>
          {notes.map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
        {notice}
      </div>
      <div className={styles.actions}>
        <Steps label={t('steps')}>
          {children}
          <Step text={t('viewResult')}>{listsRuns && <RecentRuns />}</Step>
        </Steps>
      </div>
    </div>
  );
}
