import type { Schemas } from '@parapet/api-contract';
import { Badge } from '@parapet/ui/content/Badge';
import { Eye, EyeOff, Hourglass, PowerOff, TriangleAlert, Zap } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import styles from './rules.module.css';

type State = Schemas['RuleState'];

/** Each has a shape as well as a colour. */
const LOOKS = {
  fired: { icon: Zap, tone: 'info' },
  quiet: { icon: Eye, tone: 'low' },
  blind: { icon: EyeOff, tone: 'medium' },
  pending: { icon: Hourglass, tone: 'neutral' },
  off: { icon: PowerOff, tone: 'neutral' },
  refused: { icon: TriangleAlert, tone: 'high' },
} as const;

export const STATES = Object.keys(LOOKS) as State[];

export function StateIcon({ state }: { state: State }) {
  const { icon: Icon } = LOOKS[state];
  return <Icon size={12} className={styles.icon} aria-hidden />;
}

export function StateBadge({ state }: { state: State }) {
  const { t } = useTranslation('rules');
  return (
    <Badge tone={LOOKS[state].tone}>
      <StateIcon state={state} />
      {t(`state.${state}`)}
    </Badge>
  );
}
