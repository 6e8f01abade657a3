import { PlatformLink } from '#services/links/PlatformLink';
import { useFormat } from '#services/time/useFormat';
import { webUrl } from '#services/links/web-url';
import type { Schemas } from '@parapet/api-contract';
import { notificationAge } from '@parapet/domain/live/notifications';
import {
  Ban,
  CircleAlert,
  CircleCheck,
  CircleX,
  Clock,
  Download,
  Info,
  ShieldAlert,
  Sparkles,
  type LucideIcon,
} from 'lucide-react';
import { useTranslation } from 'react-i18next';
import styles from './Notifications.module.css';
import { useWording } from './useWording';

type Notification = Schemas['Notification'];

const LOOKS: Record<Notification['level'], [LucideIcon, tone: string]> = {
  pending: [Clock, 'neutral'],
  error: [CircleX, 'high'],
  info: [Info, 'info'],
  success: [CircleCheck, 'low'],
  security: [ShieldAlert, 'high'],
  partially_successful: [CircleAlert, 'medium'],
  new_feature: [Sparkles, 'info'],
  rejection: [Ban, 'medium'],
};

interface EntryProps {
  notification: Notification;
  isUnread: boolean;
  now: number;
  onFollow: () => void;
}

export function Entry({ notification, isUnread, now, onFollow }: EntryProps) {
  const { t } = useTranslation('notifications');
  const format = useFormat();
  const { application, customer, time, link, downloadUrl } = notification;
  const { text, state } = useWording(notification);
  // A newer platform may know more levels.
  const level = notification.level in LOOKS ? notification.level : 'info';
  const [Icon, tone] = LOOKS[level];
  const age = notificationAge(time, now);
  const download = webUrl(downloadUrl);

  return (
    <li className={styles.entry} data-unread={isUnread || undefined}>
      <span className={styles.level} data-tone={tone}>
        <Icon size={15} aria-hidden />
      </span>
      <div className={styles.text}>
        {webUrl(link) ? (
          <PlatformLink
            to={link}
            customer={customer?.id}
            className={styles.link}
            onClick={onFollow}
          >
            {text}
          </PlatformLink>
        ) : (
          <p>{text}</p>
        )}
        <p className={styles.facts}>
          {customer && (
            <span>
              <strong>{customer.name}</strong>
            </span>
          )}
          <span>{state ?? t(`level.${level}`)}</span>
          {application && <span>{application}</span>}
          <span title={format.dateTime(time)}>
            {age.unit === 'now' ? t('age.now') : t(`age.${age.unit}`, { count: age.count })}
          </span>
        </p>
        {download && (
          <a className={styles.download} href={download} download target="_blank" rel="noreferrer">
            <Download size={13} aria-hidden />
            {t('download')}
          </a>
        )}
      </div>
      {isUnread && <span className={styles.unread} role="img" aria-label={t('unread')} />}
    </li>
  );
}
