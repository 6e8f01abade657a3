import { drawerWidth } from '#features/drawer/frame/width';
import { useTrail } from '#services/drawer/useTrail';
import type { DrawerViews } from '#services/drawer/views';
import { Boundary } from '#services/errors/Boundary';
import { lazyPart, onDemand } from '#services/loading/on-demand';
import type { Step } from '@parapet/domain/objects/trail';

const network = () => import('#features/drawer/network/NetworkView');

const views: DrawerViews = {
  host: onDemand(() => import('#features/drawer/host/HostView'), 'drawer', 'host'),
  email: onDemand(() => import('#features/drawer/email/EmailView'), 'drawer', 'objects'),
  file: onDemand(() => import('#features/drawer/file/FileView'), 'drawer', 'objects'),
  mobile: onDemand(() => import('#features/drawer/mobile/MobileView'), 'drawer', 'objects'),
  container: onDemand(
    () => import('#features/drawer/container/ContainerView'),
    'drawer',
    'objects',
  ),
  cloud: onDemand(() => import('#features/drawer/cloud/CloudView'), 'drawer', 'objects'),
  user: onDemand(() => import('#features/drawer/user/UserView'), 'drawer', 'objects'),
  threat: onDemand(() => import('#features/drawer/threat/ThreatView'), 'drawer', 'objects'),
  process: onDemand(() => import('#features/drawer/process/ProcessView'), 'drawer', 'objects'),
  group: onDemand(() => import('#features/drawer/group/GroupView'), 'drawer', 'objects'),
  url: onDemand(async () => (await network()).urlView, 'drawer', 'objects'),
  domain: onDemand(async () => (await network()).domainView, 'drawer', 'objects'),
  ip: onDemand(async () => (await network()).ipView, 'drawer', 'objects'),
};

const Drawer = lazyPart(
  async () => (await import('#features/drawer/frame/Drawer')).Drawer,
  'drawer',
);

export function prefetchDrawer(step: Step): void {
  Promise.all([views[step.kind](), Drawer.preload()])
    .then(([view]) => view.prefetch(step))
    // The click, if it comes, meets the same failure and shows it.
    .catch(() => undefined);
}

export function DrawerHost() {
  const { current, problem } = useTrail();
  if (!current && !problem) return null;
  // Beside the frame's code rather than after it, for a link that was opened cold.
  if (current) views[current.kind]().catch(() => undefined);
  // The page makes room at the click, not when the code arrives.
  const room = (
    <div style={{ flex: 'none', width: drawerWidth(current), background: 'var(--surface)' }} />
  );
  return (
    <Boundary fallback={room}>
      <Drawer views={views} />
    </Boundary>
  );
}
