import { menuQuery } from '#services/account/account';
import { entryTitle } from '#services/account/menu';
import { api } from '#services/api/client';
import { queryClient } from '#services/api/query-client';
import { webUrl } from '#services/links/web-url';
import { lazyPart } from '#services/loading/on-demand';
import { links } from '#routes/links';
import { routeOfMenuId } from '#routes/table';
import { allowedMenuIds, findEntry } from '@parapet/domain/session/access';
import { useLoaderData, type LoaderFunctionArgs } from 'react-router';
import { forward } from './access';

const OutsidePage = lazyPart(async () => (await import('./ExternalPage')).OutsidePage);

const savedLanding = api.queryOptions('get', '/ui/uic/v3/setting/landingPage');

/** The user's landing page, in the console or outside, or the started page with the reason why not. */
async function findLanding() {
  const saved = await queryClient.fetchQuery(savedLanding).catch(() => 'failed' as const);
  if (saved === 'failed') return links.started(6);
  const id = saved?.id;
  if (id === undefined) return links.started(3);

  const menu = await queryClient.ensureQueryData(menuQuery);
  const entry = allowedMenuIds(menu).has(id) ? findEntry(menu, id)?.entry : undefined;
  const url = webUrl(entry?.link);
  if (entry && url) return { entry, url };
  return (entry && routeOfMenuId(id)?.path) ?? links.started(5);
}

export async function loadLanding({ url }: LoaderFunctionArgs) {
  const landing = await findLanding();
  return typeof landing === 'string' ? forward(url, landing) : landing;
}

/** An unknown address leads where home does. */
export async function leaveUnknown({ url }: LoaderFunctionArgs) {
  const landing = await findLanding();
  return forward(url, typeof landing === 'string' ? landing : links.home());
}

/** Home is drawn only for a landing page that lies outside the console. */
export function Landing() {
  const { entry, url } = useLoaderData<typeof loadLanding>();
  return <OutsidePage title={entryTitle(entry)} url={url} />;
}
