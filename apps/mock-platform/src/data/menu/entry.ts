import type { Schemas } from '@parapet/api-contract';
import type { PageId } from './pages';

type MenuEntry = Schemas['MenuEntry'];

export interface MenuSeed extends MenuEntry {
  /** The entry is left out for an account without this right. */
  right?: string;
  /** The entry is left out while the AI companion is off. */
  needsCompanion?: boolean;
  children?: MenuSeed[];
}

const camelCase = (title: string) =>
  title.toLowerCase().replace(/\W+(\w)/g, (_gap, letter: string) => letter.toUpperCase());

const item = (id: number, title: string, more?: Partial<MenuSeed>): MenuSeed => ({
  id,
  title,
  l10n: `menu.${camelCase(title)}`,
  sidebar: true,
  role: 'view',
  ...more,
});

export const entry = (id: PageId, title: string, more?: Partial<MenuSeed>) => item(id, title, more);

/** An entry for each of these pages, by rising id. */
export const entries = (
  pages: Partial<Record<PageId, string>>,
  more: (id: PageId) => Partial<MenuSeed> | undefined,
) =>
  Object.entries(pages).map(([id, title]) => item(Number(id), title, more(Number(id) as PageId)));

/** Allowed, but not listed. */
export const hidden = (id: PageId, title: string, more?: Partial<MenuSeed>) =>
  entry(id, title, { sidebar: false, ...more });

export const group = (
  id: number,
  title: string,
  icon: string,
  children: MenuSeed[],
  more?: Partial<MenuSeed>,
) => item(id, title, { icon, ...more, children });
