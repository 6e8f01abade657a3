import { Badge, type Tone } from '@parapet/ui/content/Badge';
import { useTranslation } from 'react-i18next';

const TONES = {
  enabled: 'low',
  disabled: 'neutral',
  partial: 'medium',
  not_compliant: 'medium',
  not_supported: 'neutral',
  on: 'low',
  off: 'neutral',
  connected: 'low',
  disconnected: 'neutral',
  up_to_date: 'low',
  update_available: 'medium',
  updating: 'info',
  failed: 'high',
  isolated: 'high',
  not_isolated: 'neutral',
  pending: 'medium',
  high: 'high',
  medium: 'medium',
  low: 'low',
  noRisk: 'info',
  notAnalyzed: 'neutral',
  untested: 'neutral',
  warning: 'medium',
  safe: 'low',
  healthy: 'low',
  error: 'high',
} satisfies Record<string, Tone>;

type StatusName = keyof typeof TONES;

const isKnown = (name: string): name is StatusName => Object.hasOwn(TONES, name);

/** A state as a word in its colour. A word that the console does not know shows as it came. */
export function Status({ name }: { name: string }) {
  const { t } = useTranslation('drawer');
  if (!isKnown(name)) return <Badge tone="neutral">{name}</Badge>;
  return <Badge tone={TONES[name]}>{t(`status.${name}`)}</Badge>;
}
