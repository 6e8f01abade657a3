import type { Schemas } from '@parapet/api-contract';
import { Kbd } from '@parapet/ui/content/Kbd';
import { Button } from '@parapet/ui/controls/Button';
import { useTranslation } from 'react-i18next';
import { VERDICTS } from './alert-values';
import styles from './queue/work.module.css';

type Verdict = Schemas['AlertVerdict'];

export const REASON_LIMIT = 1000;

interface VerdictButtonsProps {
  chosen: Verdict | undefined;
  keys?: Record<Verdict, string>;
  onChoose: (verdict: Verdict) => void;
}

export function VerdictButtons({ chosen, keys, onChoose }: VerdictButtonsProps) {
  const { t } = useTranslation(['workbench', 'queue']);
  return (
    <div role="group" aria-label={t('queue:closeAs')} className={styles.verdicts}>
      {VERDICTS.map((verdict) => (
        <Button
          key={verdict}
          title={t(`queue:meaning.${verdict}`)}
          aria-pressed={verdict === chosen}
          aria-keyshortcuts={keys?.[verdict]}
          onClick={() => onChoose(verdict)}
        >
          {t(`verdict.${verdict}`)}
          {keys && (
            <span aria-hidden>
              <Kbd>{keys[verdict]}</Kbd>
            </span>
          )}
        </Button>
      ))}
    </div>
  );
}
