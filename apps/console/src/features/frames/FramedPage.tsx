import { useAuth } from '#services/account/account';
import { ActivityOverlay } from '#services/frames/ActivityOverlay';
import type { OpenFrame } from '#services/overlays/frames';
import { onSignOut } from '#services/session/sign-out';
import { noteActivity } from '#services/session/timers';
import { webUrl } from '#services/links/web-url';
import { EmptyState } from '@parapet/ui/states/EmptyState';
import { Spinner } from '@parapet/ui/states/Spinner';
import { useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './Frames.module.css';

// Everything but steering the console's own window.
const SANDBOX = 'allow-scripts allow-same-origin allow-forms allow-popups allow-downloads';

export function FramedPage({ url, title, onMessage }: OpenFrame) {
  const { t } = useTranslation(['session', 'common']);
  const { allowedOrigins } = useAuth();
  const frame = useRef<HTMLIFrameElement>(null);
  const [hasLoaded, setLoaded] = useState(false);
  const address = webUrl(url);
  const frameOrigin = address && new URL(address).origin;

  useEffect(() => {
    function receive({ source, origin, data }: MessageEvent<{ type?: unknown } | null>) {
      const isAllowed = origin === location.origin || allowedOrigins?.includes(origin);
      if (!isAllowed || source !== frame.current?.contentWindow) return;
      if (data?.type === 'activity') noteActivity();
      else if (typeof data?.type === 'string') onMessage?.(data.type);
    }
    window.addEventListener('message', receive);
    return () => window.removeEventListener('message', receive);
  }, [allowedOrigins, onMessage]);

  useEffect(
    () =>
      onSignOut(() =>
        frame.current?.contentWindow?.postMessage(
          { type: 'logout' },
          { targetOrigin: frameOrigin },
        ),
      ),
    [frameOrigin],
  );

  if (!address) return <EmptyState tone="error" title={t('frame.refused')} />;
  return (
    <div className={styles.page}>
      {!hasLoaded && <Spinner label={t('common:loading')} />}
      <iframe
        ref={frame}
        src={address}
        title={title}
        sandbox={SANDBOX}
        onLoad={() => setLoaded(true)}
      />
      <ActivityOverlay />
    </div>
  );
}
