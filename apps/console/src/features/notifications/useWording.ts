import type { Schemas } from '@parapet/api-contract';
import { useTranslation } from 'react-i18next';

/** An entry's text and state: from its topic where that is a known one, else as the platform gave them. */
export function useWording({ topic, description, status }: Schemas['Notification']) {
  const { t } = useTranslation(['notifications', 'common']);
  const { kind, name, count = 1 } = topic ?? {};
  const level = topic?.level && t(`common:level.${topic.level}`);
  if (kind === 'alert') return { text: description, state: level ?? status };
  if (kind === 'alerts')
    return { text: t('topic.alerts', { count }), state: level && t('topic.worst', { level }) };
  if (kind === 'webhook') return { text: t('topic.webhook', { name }), state: status };
  if (kind !== 'silent' && kind !== 'resumed') return { text: description, state: status };
  const names = count > 1 ? t('topic.andMore', { name, number: count - 1 }) : name;
  return { text: t(`topic.${kind}`, { names }), state: t('topic.liveLogs') };
}
