import { useAuth, useHasExtension, useMenu } from '#services/account/account';
import { api } from '#services/api/client';
import { KIND_ICONS } from '#services/drawer/kind-icons';
import { useTrail } from '#services/drawer/useTrail';
import { BuiltInPaths, moduleFor } from '#services/frames/modules';
import { entryLink, entryTitle, routeTitle, useMayOpen } from '#services/account/menu';
import { usePeriod } from '#services/period/period';
import { useNavigate } from '#services/navigation/navigate';
import { links } from '#routes/links';
import { ROUTES } from '#routes/table';
import { findEntry } from '@parapet/domain/session/access';
import { useQueries } from '@tanstack/react-query';
import { AppWindow, Search } from 'lucide-react';
import { use } from 'react';
import { useTranslation } from 'react-i18next';
import { matching, type Command, type Overlay } from './commands';
import { useRecentObjects } from './recent-objects';
import { useActions } from './useActions';

/** Pages that the console sends people to, and that nobody sets out for. */
const NO_DESTINATION: readonly string[] = [
  links.accessDenied(),
  links.maintenance(),
  links.logout(),
  links.globalSearch(),
];

/** The pages that this user may open, and that have something behind them. */
function usePageCommands(): Command[] {
  const auth = useAuth();
  const menu = useMenu();
  const builtIn = use(BuiltInPaths);
  const mayOpen = useMayOpen();
  const navigate = useNavigate();

  const pages = ROUTES.filter(
    ({ path }) =>
      mayOpen(path) &&
      !NO_DESTINATION.includes(path) &&
      (builtIn.includes(path) || moduleFor(auth, path)),
  ).map((route) => {
    const { entry, parent } = findEntry(menu, route.menuKey) ?? {};
    const label = routeTitle(route);
    // Pages are also found by what the menu calls them.
    const place = [parent, entry].flatMap((item) => (item ? entryTitle(item) : []));
    const detail = place.filter((name) => name !== label).join(' › ');
    return { label, detail, icon: AppWindow, run: () => void navigate(entryLink(route, auth)) };
  });
  return pages.filter(
    (page, index) => pages.findIndex(({ label }) => label === page.label) === index,
  );
}

function useRecentCommands(): Command[] {
  const { t } = useTranslation();
  const { open } = useTrail();
  const steps = useRecentObjects();
  const enabled = useHasExtension('search');
  const summaries = useQueries({
    queries: steps.map((body) =>
      api.queryOptions(
        'post',
        '/ui/ext/v1/objects/summary',
        { body },
        { enabled, staleTime: Infinity },
      ),
    ),
  });
  return steps.map((step, index) => ({
    label: summaries[index]?.data?.object.name ?? step.id,
    detail: t(`kind.${step.kind}`),
    icon: KIND_ICONS[step.kind],
    run: () => open(step),
  }));
}

/** What the palette offers for the typed text, by group. The last resort is to search for it. */
export function useCommands(typed: string, show: (overlay: Overlay) => void) {
  const { t } = useTranslation('keyboard');
  const navigate = useNavigate();
  const keyword = typed.trim();
  const link = links.globalSearch(keyword, usePeriod());
  const mayOpen = useMayOpen();
  const maySearch = useHasExtension('search') && keyword !== '' && mayOpen(link);
  const search = {
    label: t('action.search', { keyword }),
    icon: Search,
    run: () => void navigate(link),
  };

  const groups: { name: string; commands: Command[] }[] = [
    { name: t('group.recent'), commands: matching(useRecentCommands(), typed) },
    { name: t('group.pages'), commands: matching(usePageCommands(), typed) },
    {
      name: t('group.actions'),
      commands: [...matching(useActions(show), typed), ...(maySearch ? [search] : [])],
    },
  ];
  return groups.filter(({ commands }) => commands.length > 0);
}
