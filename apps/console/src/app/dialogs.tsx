import { bannersQuery } from '#features/banners/banners-query';
import { usePrompts } from '#features/prompts/usePrompts';
import {
  LicenceBlock,
  RemoteLogout,
  RightsChanged,
  SessionWarning,
} from '#features/session/dialogs';
import { Boundary } from '#services/errors/Boundary';
import { lazyPart } from '#services/loading/on-demand';
import { useFrame } from '#services/overlays/frames';
import { useSession } from '#services/session/state';
import { pickSystemDialog, type SystemDialog } from '@parapet/domain/session/system-dialogs';
import { useQuery } from '@tanstack/react-query';
import { useState, type ComponentType } from 'react';

type BySystemDialog<Value> = Partial<Record<SystemDialog, Value>>;

const signInPrompts = () => import('#features/prompts/SignInPrompts');

/** What draws each dialog; prompts are lazy parts. `onDone` puts one away until the next page load. */
const views: BySystemDialog<ComponentType<{ onDone: () => void }>> = {
  'remote-logout': RemoteLogout,
  'rights-changed': RightsChanged,
  'session-warning': SessionWarning,
  'licence-block': LicenceBlock,
  terms: lazyPart(
    async () => (await import('#features/prompts/TermsDialog')).TermsDialog,
    'prompts',
  ),
  mfa: lazyPart(async () => (await signInPrompts()).MfaPrompt, 'prompts'),
  'credit-alert': lazyPart(
    async () => (await import('#features/prompts/CreditAlert')).CreditAlert,
    'prompts',
  ),
  migration: lazyPart(async () => (await signInPrompts()).MigrationNotice, 'prompts'),
  companion: lazyPart(async () => (await signInPrompts()).CompanionPrompt, 'prompts'),
  'pre-release': lazyPart(
    async () => (await import('#features/prompts/PreReleaseDialog')).PreReleaseDialog,
    'prompts',
  ),
};

/** When each is wanted. `SessionGate` draws the timed-out view, in place of the whole console. */
function useWanted(): BySystemDialog<boolean> {
  const session = useSession();
  const { data: banners } = useQuery(bannersQuery);
  return {
    'timed-out': session.timedOut !== undefined,
    'remote-logout': session.remoteLogoutAt !== undefined,
    'rights-changed': session.rightsFlag !== undefined,
    'session-warning': session.warning !== undefined,
    'licence-block': banners?.modal?.isKickingAction,
    ...usePrompts(),
  };
}

const FrameModal = lazyPart(async () => (await import('#features/frames/FrameModal')).FrameModal);

function Drawn({ dialog, onDone }: { dialog: SystemDialog; onDone: () => void }) {
  const View = views[dialog];
  return View && <View onDone={onDone} />;
}

export function DialogHost() {
  const { frame } = useFrame();
  const [done, setDone] = useState<BySystemDialog<false>>({});
  const dialog = pickSystemDialog({ ...useWanted(), ...done });
  return (
    <>
      <Boundary resetKey={frame}>{frame && <FrameModal frame={frame} />}</Boundary>
      <Boundary resetKey={dialog}>
        {dialog && <Drawn dialog={dialog} onDone={() => setDone({ ...done, [dialog]: false })} />}
      </Boundary>
    </>
  );
}
