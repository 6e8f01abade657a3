import { outsideLinks } from '#routes/links';
import { forgetErrors } from '#services/errors/recent-errors';
import { useSession } from './state';
import { forgetIdentity } from './stored-identity';
import { tellOtherTabs } from './tabs';

const FRAME_GRACE_MS = 500;
const FALLBACK_MS = 2_000;

const listeners = new Set<() => void>();
let hasBegun = false;

export const isSigningOut = () => hasBegun;

/** Calls back as sign-out begins, to tell a frame or forget a value; returns the way to stop. */
export function onSignOut(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

function leaveFor(address: string): void {
  hasBegun = true;
  forgetErrors();
  forgetIdentity();
  listeners.forEach((listener) => listener());
  const leave = () => {
    useSession.setState({ isSignedOut: true });
    location.replace(address);
  };
  // A frame that is removed at once would never read its message.
  if (document.querySelector('iframe')) setTimeout(leave, FRAME_GRACE_MS);
  else leave();
}

/** Ends the session in every tab. `reason` reaches the logout page, which explains it. */
export function signOut(options: { reason?: 'legalModal' } = {}): void {
  if (hasBegun) return;
  const { reason } = options;
  const address = outsideLinks.signOut() + (reason ? `?t=${reason}` : '');
  tellOtherTabs({ type: 'signed-out' });
  leaveFor(address);
  setTimeout(() => {
    // Leaving cancels the slow navigation, but this request outlives the page.
    fetch(address, { keepalive: true, redirect: 'manual' }).catch(() => undefined);
    location.replace(outsideLinks.loggedOut(reason));
  }, FALLBACK_MS);
}

/** Hands over to single sign-on, however long that takes. */
export function signOutOfSso(): void {
  if (hasBegun) return;
  tellOtherTabs({ type: 'signed-out' });
  leaveFor(outsideLinks.signOut());
}

export function followSignOutElsewhere(): void {
  if (!hasBegun) leaveFor(outsideLinks.loggedOut());
}
