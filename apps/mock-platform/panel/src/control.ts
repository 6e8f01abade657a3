import type { Schemas } from '@parapet/api-contract';
import { queryOptions } from '@tanstack/react-query';
import type { ListedRule, ScenarioInfo, WorldInfo } from '../../src/control/types';

/** The world of browsers that were never put in another. It cannot be deleted. */
export const DEFAULT_WORLD = 'default';

/** Calls the control API. A failure's message is fit to show. */
export async function control<Answer>(method: string, path: string, body?: unknown) {
  const response = await fetch(`/__mock/${path}`, {
    method,
    ...(body !== undefined && {
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    }),
  }).catch(() => {
    throw new Error('The mock does not answer. Check that it is still running.');
  });
  if (!response.ok)
    throw new Error(((await response.json()) as Schemas['ErrorBody']).error.message);
  return (response.status === 204 ? undefined : await response.json()) as Answer;
}

const list = <Item>(path: string) =>
  queryOptions({
    queryKey: [path],
    queryFn: async () => (await control<{ items: Item[] }>('GET', path)).items,
  });

export const worldsQuery = list<WorldInfo>('worlds');
export const scenariosQuery = queryOptions({
  queryKey: ['scenarios'],
  queryFn: () => control<{ items: ScenarioInfo[]; warnings?: string[] }>('GET', 'scenarios'),
});
export const rulesQuery = (worldId: string) => list<ListedRule>(`worlds/${worldId}/rules`);

export const signInUrl = (worldId: string) => `/__mock/worlds/${worldId}/sign-in`;

/** One tab for the console, since a browser is in one world at a time. */
export const CONSOLE_TAB = 'parapet-console';
