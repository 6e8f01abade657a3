import { entries, group, type EntryOptions, type MenuSeed } from './entry';
import { NOTICES, SECTIONS, type PageId } from './pages';

const MARKS: Partial<Record<PageId, EntryOptions>> = {
  888: { preview: true },
  1007: { preview: true },
  1008: { comingSoon: true },
  8724: { link: '/ui/outside/email-protection' },
};

/** Every route that has a menu key. */
export const fullMenu: MenuSeed[] = [
  ...SECTIONS.map(([title, icon, pages], index) =>
    group(
      9101 + index,
      title,
      icon,
      entries(pages, (id) => MARKS[id]),
    ),
  ),
  ...entries(NOTICES, () => ({ sidebar: false })),
];
