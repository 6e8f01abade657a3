import { randomUUID } from 'node:crypto';
import type { Schemas } from '@parapet/api-contract';
import { refuse } from '@parapet/platform-server/causes';
import { notFound } from '@parapet/platform-server/errors';
import { Mutex } from 'async-mutex';
import { audit } from '../workspace/audit';
import { defineSetting } from '../workspace/settings';
import type { Sql } from '../workspace/sql';
import type { Workspace } from '../workspace/workspace';
import type { HandlerGroup } from './types';

type Hunts = Schemas['SavedHunt'][];

const MOST_HUNTS = 500;
const savedHunts = defineSetting<Hunts>('savedHunts');
const oneAtATime = new Mutex();

const change = ({ db }: Workspace, next: (hunts: Hunts, sql: Sql) => Promise<Hunts>) =>
  oneAtATime.runExclusive(() =>
    db.transaction(async (sql) =>
      savedHunts.write(sql, await next((await savedHunts.read(sql)) ?? [], sql)),
    ),
  );

export const savedHuntHandlers = {
  async listSavedHunts({ workspace }) {
    const hunts = (await savedHunts.read(workspace.db)) ?? [];
    return { items: hunts.sort((a, b) => a.name.localeCompare(b.name, 'en')) };
  },

  saveHunt: ({ body, workspace, user }) =>
    change(workspace, async (hunts, sql) => {
      const name = body.name.trim();
      if (hunts.some((other) => other.name.toLowerCase() === name.toLowerCase())) {
        const cause = { reason: 'taken', field: 'name', value: name } as const;
        throw refuse(`The hunt "${name}" already exists.`, cause);
      }
      if (hunts.length >= MOST_HUNTS) {
        const cause = { reason: 'full', limit: MOST_HUNTS } as const;
        throw refuse(`There is no room for another hunt: the limit is ${MOST_HUNTS}.`, cause);
      }
      await audit(sql, { actor: user.name, action: 'Saved a hunt', target: name, detail: body.q });
      return [
        ...hunts,
        { ...body, name, id: randomUUID(), author: user.name, savedAt: Date.now() },
      ];
    }),

  removeSavedHunt: ({ path, workspace, user }) =>
    change(workspace, async (hunts, sql) => {
      const hunt = hunts.find(({ id }) => id === path.id);
      if (!hunt) throw notFound('saved hunt', path.id);
      const entry = { action: 'Removed a saved hunt', target: hunt.name, detail: hunt.q };
      await audit(sql, { actor: user.name, ...entry });
      return hunts.filter((other) => other !== hunt);
    }),
} satisfies HandlerGroup;
