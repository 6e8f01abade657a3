import { Button } from '@parapet/ui/controls/Button';
import { Spinner } from '@parapet/ui/states/Spinner';
import { LockKeyhole } from 'lucide-react';
import { useEffect, useId, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAuth } from '#services/account/account';
import { PlainPage } from './PlainPage';
import { signIn } from './sign-in';
import { useSession } from './state';

function TimedOut({ kind }: { kind: 'idle' | 'session' }) {
  const { t } = useTranslation('session');
  const { featureFlags, advancedInfo, region } = useAuth();
  const reauth =
    featureFlags['sign-in-ui'] === 1 ||
    advancedInfo.isFoundation ||
    ['UAE', 'GOV_US'].includes(region);
  const hintId = useId();
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus(), []);

  return (
    <PlainPage icon={LockKeyhole} title={t(`timedOut.${kind}.title`)} asDialogDescribedBy={hintId}>
      <p id={hintId}>
        {t(`timedOut.${kind}.hint`)} {t('timedOut.return')}
      </p>
      <Button ref={button} variant="primary" onClick={() => signIn({ reauth })}>
        {t(reauth ? 'signInAgain' : 'signIn')}
      </Button>
    </PlainPage>
  );
}

/**
 * Takes the whole console off the screen once the session is over. It loads at start-up, because
 * hiding the data must not depend on the network.
 */
export function SessionGate({ children }: { children: ReactNode }) {
  const { t } = useTranslation('session');
  const timedOut = useSession((state) => state.timedOut);
  const isSignedOut = useSession((state) => state.isSignedOut);

  if (isSignedOut) {
    return (
      <PlainPage title={t('signingOut')}>
        <Spinner />
      </PlainPage>
    );
  }
  return timedOut ? <TimedOut kind={timedOut} /> : children;
}
