import { signIn } from '#services/session/sign-in';
import { signOut } from '#services/session/sign-out';
import { useSession } from '#services/session/state';
import { continueSession, noteActivity } from '#services/session/timers';
import { useNow } from '#services/time/clock';
import { useTranslation } from 'react-i18next';
import { SessionDialog } from './SessionDialog';

export function SessionWarning() {
  const { t } = useTranslation('session');
  const warning = useSession((state) => state.warning);
  if (!warning) return null;
  const { kind, unit, left: count } = warning;
  return kind === 'idle' ? (
    <SessionDialog
      title={t('idleWarning.title')}
      countdown={t('idleWarning.left', { count })}
      hint={t('idleWarning.hint')}
      action={t('idleWarning.stay')}
      onAction={noteActivity}
    />
  ) : (
    <SessionDialog
      title={t('sessionWarning.title')}
      countdown={t(`sessionWarning.${unit}`, { count })}
      hint={t('sessionWarning.hint')}
      action={t('sessionWarning.continue')}
      onAction={continueSession}
    />
  );
}

export function RemoteLogout() {
  const { t } = useTranslation(['session', 'common']);
  const now = useNow(1_000);
  const deadline = useSession((state) => state.remoteLogoutAt) ?? now;
  const count = Math.max(0, Math.ceil((deadline - now) / 1_000));
  return (
    <SessionDialog
      title={t('remoteLogout.title')}
      countdown={t('remoteLogout.left', { count })}
      hint={t('remoteLogout.hint')}
      action={t('common:ok')}
      onAction={() => signOut()}
    />
  );
}

export function RightsChanged() {
  const { t } = useTranslation('session');
  const flag = useSession((state) => state.rightsFlag);
  if (!flag) return null;
  return (
    <SessionDialog
      title={t(`rights.${flag}.title`)}
      hint={t(`rights.${flag}.hint`)}
      action={t(flag === 1 ? 'signInAgain' : 'signOut')}
      onAction={() => (flag === 1 ? signIn() : signOut())}
    />
  );
}

export function LicenceBlock() {
  const { t } = useTranslation('session');
  return (
    <SessionDialog
      title={t('blocked.title')}
      hint={t('blocked.hint')}
      action={t('signOut')}
      onAction={() => signOut()}
    />
  );
}
