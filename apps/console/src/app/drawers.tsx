import { drawerWidth } from '#features/drawer/frame/width';
import { useTrail } from '#services/drawer/useTrail';
import type { DrawerView, DrawerViews } from '#services/drawer/views';
import { Boundary } from '#services/errors/Boundary';
import { lazyPart } from '#services/loading/on-demand';
import type { Step } from '@parapet/domain/objects/trail';
import type { FlatNamespace } from 'i18next';

function lazyView(load: () => Promise<DrawerView>, ...namespaces: FlatNamespace[]) {
  return { load, View: lazyPart(async () => (await load()).View, ...namespaces) };
}

const network = () => import('#features/drawer/network/NetworkView');

const views = {
  host: lazyView(() => import('#features/drawer/host/HostView'), 'drawer', 'host'),
  email: lazyView(() => import('#features/drawer/email/EmailView'), 'drawer', 'objects'),
  file: lazyView(() => import('#features/drawer/file/FileView'), 'drawer', 'objects'),
  mobile: lazyView(() => import('#features/drawer/mobile/MobileView'), 'drawer', 'objects'),
  container: lazyView(
    () => import('#features/drawer/container/ContainerView'),
    'drawer',
    'objects',
  ),
  cloud: lazyView(() => import('#features/drawer/cloud/CloudView'), 'drawer', 'objects'),
  user: lazyView(() => import('#features/drawer/user/UserView'), 'drawer', 'objects'),
  threat: lazyView(() => import('#features/drawer/threat/ThreatView'), 'drawer', 'objects'),
  process: lazyView(() => import('#features/drawer/process/ProcessView'), 'drawer', 'objects'),
  group: lazyView(() => import('#features/drawer/group/GroupView'), 'drawer', 'objects'),
  url: lazyView(async () => (await network()).urlView, 'drawer', 'objects'),
  domain: lazyView(async () => (await network()).domainView, 'drawer', 'objects'),
  ip: lazyView(async () => (await network()).ipView, 'drawer', 'objects'),
} satisfies DrawerViews;

const Drawer = lazyPart(
  async () => (await import('#features/drawer/frame/Drawer')).Drawer,
  'drawer',
);

export function prefetchDrawer(step: Step): void {
  const { load, View } = views[step.kind];
  Promise.all([load(), View.preload(), Drawer.preload()])
    .then(([view]) => view.prefetch(step))
    // The click, if it comes, meets the same failure and shows it.
    .catch(() => undefined);
}

export function DrawerHost() {
  const { current, problem } = useTrail();
  if (!current && !problem) return null;
  // Beside the frame's code rather than after it, for a link that was opened cold.
  if (current) views[current.kind].View.preload().catch(() => undefined);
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
