import type { Schemas } from '@parapet/api-contract';
import type { PageId } from './pages';

type MenuEntry = Schemas['MenuEntry'];

interface Needs {
  /** The entry is left out for an account without this right. */
  right?: string;
  /** The entry is left out while the AI companion is off. */
  needsCompanion?: boolean;
}

/** An entry as the platform sends it, with what decides whether it does. */
export interface MenuSeed extends Needs {
  entry: MenuEntry;
  children?: MenuSeed[];
}

export type EntryOptions = Partial<MenuEntry> & Needs;

const camelCase = (title: string) =>
  title.toLowerCase().replace(/\W+(\w)/g, (_gap, letter: string) => letter.toUpperCase());

function item(id: number, title: string, options: EntryOptions = {}): MenuSeed {
  const { right, needsCompanion, ...more } = options;
  const l10n = `menu.${camelCase(title)}`;
  return {
    entry: { id, title, l10n, sidebar: true, role: 'view', ...more },
    right,
    needsCompanion,
  };
}

export const entry = (id: PageId, title: string, more?: EntryOptions) => item(id, title, more);

/** An entry for each of these pages, by rising id. */
export const entries = (
  pages: Partial<Record<PageId, string>>,
  more: (id: PageId) => EntryOptions | undefined,
) =>
  Object.entries(pages).map(([id, title]) => item(Number(id), title, more(Number(id) as PageId)));

/** Allowed, but not listed. */
export const hidden = (id: PageId, title: string, more?: EntryOptions) =>
  entry(id, title, { sidebar: false, ...more });

export const group = (
  id: number,
  title: string,
  icon: string,
  children: MenuSeed[],
  more?: EntryOptions,
): MenuSeed => ({ ...item(id, title, { icon, ...more }), children });
