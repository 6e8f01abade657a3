import { useAuth } from '#services/account/account';
import { useMayOpen } from '#services/account/menu';
import { useOptInRequests } from '#services/overlays/pre-release';
import { now } from '#services/time/clock';
import { useStoredForUser } from '#services/storage/useStoredForUser';
import { links } from '#routes/links';
import { isSnoozed } from '@parapet/domain/live/banners';
import { useLocation } from 'react-router';

export const useMfaOptOut = () => useStoredForUser('mfaPromptDisabled');
export const useCreditAlertClosedAt = () => useStoredForUser('creditAlertClosedAt');

/** Which prompts are due. None is raised that would lead to a page the user cannot open. */
export function usePrompts() {
  const { advancedInfo, prompts = {}, links: outside } = useAuth();
  const mayOpen = useMayOpen();
  const { pathname, search } = useLocation();
  const [mfaOptOut] = useMfaOptOut();
  const [closedAt] = useCreditAlertClosedAt();
  const { keys } = useOptInRequests();

  // The next prompt must not cover the settings that the last one led to.
  const params = new URLSearchParams(search);
  const isFree = !params.has('openMfaDrawer') && !params.has('creditsettings');
  const canSetUpMfa = {
    none: false,
    company: mayOpen(links.mfaSettings()),
    user: outside?.mfa !== undefined,
  }[prompts.mfa ?? 'none'];

  return {
    terms: Boolean(advancedInfo.showMSPTermsPopup),
    mfa: isFree && canSetUpMfa && mfaOptOut === undefined,
    'credit-alert':
      isFree &&
      prompts.creditAlert &&
      mayOpen(links.creditSettings()) &&
      !isSnoozed(Number(closedAt), now()),
    migration: isFree && prompts.migration,
    companion:
      isFree &&
      prompts.companion &&
      mayOpen(links.enableCompanion()) &&
      pathname !== links.enableCompanion(),
    'pre-release': keys.length > 0,
  };
}
