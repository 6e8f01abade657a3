import type { Schemas } from '@parapet/api-contract';
import { hasRight } from '@parapet/platform-server/rights';
import { defaultMenu } from '../../data/menu/default';
import type { MenuSeed } from '../../data/menu/entry';
import { fullMenu } from '../../data/menu/full';
import { defineWorldState } from '../../world/state';
import type { World } from '../../world/world';

/** The scenario's menu, without what the account's rights rule out. */
export function menuOf({ scenario, account }: World): Schemas['MenuItem'][] {
  const allowed = (items: MenuSeed[]): Schemas['MenuItem'][] =>
    items.flatMap(({ right, needsCompanion, children, ...entry }) => {
      if (scenario.denyMenu.includes(entry.id)) return [];
      if (right && !hasRight(account.rights, right)) return [];
      if (needsCompanion && !account.aidialog) return [];
      if (!children) return entry;
      const left = allowed(children);
      return left.length > 0 ? { ...entry, children: left } : [];
    });
  const { menu } = scenario;
  return allowed(typeof menu === 'string' ? { default: defaultMenu, full: fullMenu }[menu] : menu);
}

export const previewsOf = defineWorldState(
  ({ scenario }) =>
    new Map(
      Object.entries(scenario.previews).map(
        ([preReleaseKey, { html, translations, ...record }]) => [
          preReleaseKey,
          { html, translations, record: { preReleaseKey, optIn: false, ...record } },
        ],
      ),
    ),
);
