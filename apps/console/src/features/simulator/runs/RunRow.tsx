import type { Schemas } from '@parapet/api-contract';
import { Badge, type Tone } from '@parapet/ui/content/Badge';
import { buttonClass } from '@parapet/ui/controls/Button';
import { Mono } from '@parapet/ui/content/Mono';
import { Muted } from '@parapet/ui/content/Muted';
import { useTranslation } from 'react-i18next';
import { useMayOpen } from '#services/account/menu';
import { Ago } from '#services/time/Ago';
import { Link } from '#services/navigation/navigate';
import { links } from '#routes/links';
import styles from '../Guide.module.css';
import { nameKey } from './name-key';

type Run = Schemas['SimulationRun'];

const TONES: Record<Run['status'], Tone> = {
  submitted: 'info',
  detected: 'low',
  notDetected: 'high',
  failed: 'medium',
};

export function RunRow({ run }: { run: Run }) {
  const { t } = useTranslation('simulator');
  const mayOpen = useMayOpen();
  const { status, submittedAt, deadlineAt, detectedAt, alertId, marker, loggedAt } = run;

  function until(time: number, since = submittedAt) {
    const seconds = Math.round((time - since) / 1000);
    const minutes = Math.round(seconds / 60);
    return {
      duration: seconds < 120 ? t('runs.seconds', { seconds }) : t('runs.minutes', { minutes }),
    };
  }

  const outcome = {
    submitted: t('runs.waiting', until(deadlineAt)),
    detected: detectedAt !== undefined && t('runs.took', until(detectedAt)),
    notDetected:
      detectedAt === undefined
        ? t(marker ? 'marker.missed' : 'runs.missed', until(deadlineAt))
        : t('marker.late', until(detectedAt)),
    failed: t('runs.brokeOff'),
  }[status];

  // Syslog's times are cut to whole seconds. Beyond that, the computer's clock is wrong.
  const lag =
    loggedAt !== undefined &&
    detectedAt !== undefined &&
    (loggedAt >= submittedAt - 1000 && loggedAt <= detectedAt
      ? t('marker.lag', until(detectedAt, Math.max(loggedAt, submittedAt)))
      : t('marker.wrongClock'));

  return (
    <li>
      <div className={styles.grow}>
        {t(nameKey(run))} {run.target && <Muted>· {run.target}</Muted>}
        {marker && (
          <div>
            <Muted small>
              <Mono>{marker}</Mono>
            </Muted>
          </div>
        )}
        <div>
          <Muted small>
            <Ago time={submittedAt} /> {outcome && <>· {outcome}</>} {lag && <>· {lag}</>}
          </Muted>
        </div>
      </div>
      <span role="status">
        <Badge tone={TONES[status]}>{t(`runs.status.${status}`)}</Badge>
      </span>
      {alertId && mayOpen(links.alert(alertId)) && (
        <Link className={buttonClass('secondary', 'small')} to={links.alert(alertId)}>
          {t('runs.openAlert')}
        </Link>
      )}
    </li>
  );
}
