import { useFormat } from '#services/time/useFormat';
import type { Schemas } from '@parapet/api-contract';
import { Notice } from '@parapet/ui/states/Notice';
import { useTranslation } from 'react-i18next';
import styles from '../sources.module.css';

export function WebhookState(webhook: Schemas['Webhook']) {
  const { receiver, waiting, givenUp, deliveredAt, failure, failingSince } = webhook;
  const { t } = useTranslation('sources', { keyPrefix: 'webhook' });
  const { dateTime } = useFormat();
  const counts = [
    waiting > 0 && t('waiting', { count: waiting }),
    givenUp > 0 && t('givenUp', { count: givenUp }),
  ];
  const sentences = failure
    ? [failure, failingSince && t('since', { time: dateTime(failingSince) }), ...counts]
    : [
        t('posts', { receiver }),
        deliveredAt && t('last', { time: dateTime(deliveredAt) }),
        ...counts,
      ];
  const text = sentences.filter(Boolean).join(' ');
  return (
    <div className={failure ? styles.webhookFailure : styles.footnote}>
      {failure ? (
        <Notice tone="error" title={t('failing', { receiver })}>
          {text}
        </Notice>
      ) : (
        text
      )}
    </div>
  );
}
