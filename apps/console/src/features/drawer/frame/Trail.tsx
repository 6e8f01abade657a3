import { KIND_ICONS } from '#services/drawer/kind-icons';
import { useSummary } from '#services/drawer/useSummary';
import { useTrail } from '#services/drawer/useTrail';
import { Link } from '#services/navigation/navigate';
import { TRAIL_LIMIT, type Step } from '@parapet/domain/objects/trail';
import { ChevronRight } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import styles from './Drawer.module.css';

function StepName({ step }: { step: Step }) {
  const summary = useSummary(step);
  const name = summary.isLoading ? '…' : (summary.data?.object.name ?? step.id);
  return <bdi title={name}>{name}</bdi>;
}

/** The steps taken so far; each earlier one is a way back. */
export function Trail() {
  const { t } = useTranslation('drawer');
  const { steps, linkToTrail } = useTrail();
  if (steps.length < 2) return null;

  return (
    <nav aria-label={t('trail')} className={styles.trail}>
      <ol>
        {steps.map((step, index) => {
          const Icon = KIND_ICONS[step.kind];
          return index === steps.length - 1 ? (
            <li key={index} aria-current="step">
              <StepName step={step} />
            </li>
          ) : (
            <li key={index}>
              <Link to={linkToTrail(steps.slice(0, index + 1))}>
                <Icon size={13} aria-hidden />
                <StepName step={step} />
              </Link>
              <ChevronRight size={12} aria-hidden />
            </li>
          );
        })}
      </ol>
      {steps.length === TRAIL_LIMIT && <p>{t('trailFull', { limit: TRAIL_LIMIT })}</p>}
    </nav>
  );
}
