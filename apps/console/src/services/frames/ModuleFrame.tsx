import { EmptyState } from '@parapet/ui/states/EmptyState';
import { useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { useAuth } from '#services/account/account';
import { webUrl } from '#services/links/web-url';
import { ActivityOverlay } from './ActivityOverlay';
import styles from './ModuleFrame.module.css';
import { useBridge } from './useBridge';

const SANDBOX = 'allow-scripts allow-forms allow-popups allow-downloads';

/** Another team's page, sandboxed, with the message bridge. */
export function ModuleFrame({ url, title }: { url: string; title: string }) {
  const { t } = useTranslation('shell');
  const { allowedOrigins = [] } = useAuth();
  const frame = useRef<HTMLIFrameElement>(null);
  const address = webUrl(url);
  const origin = address ? new URL(address).origin : url;
  // A module served by the platform itself must not share the console's origin, and so its token.
  const isOwn = origin === location.origin;
  const { isConnected } = useBridge(frame, isOwn ? 'null' : origin);

  if (!address || !(isOwn || allowedOrigins.includes(origin))) {
    return (
      <EmptyState tone="error" title={t('module.refused')}>
        {t('module.refusedHint', { origin })}
      </EmptyState>
    );
  }
  return (
    <div className={styles.holder}>
      <iframe
        key={address}
        ref={frame}
        src={address}
        title={title}
        className={styles.frame}
        sandbox={isOwn ? SANDBOX : `${SANDBOX} allow-same-origin`}
      />
      {/* A module on the bridge reports activity itself. */}
      {!isConnected && <ActivityOverlay />}
    </div>
  );
}
