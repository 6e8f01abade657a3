import type { Schemas } from '@parapet/api-contract';
import { contract, extensionNames } from '@parapet/api-contract/operations';
import { closest, distance } from 'fastest-levenshtein';
import { quote } from '../judge';
import { send, type Target } from '../platform';
import type { Verdict } from '../result';
import { broken, HELD, warning } from './verdict';

const MOST_NAMED = 10;

const bare = (name: string) => name.toLowerCase().replace(/[^a-z\d]/g, '');

/**
 * An unknown name may come from a newer contract. One that is a slip away from a known name, which
 * the platform does not give, switches off what it was meant to switch on.
 */
function judgeNames(what: string, given: string[], known: string[]): Verdict[] {
  const verdicts = [...new Set(given)]
    .filter((name) => !known.includes(name))
    .slice(0, MOST_NAMED)
    .map((name) => {
      const nearest = closest(bare(name), known.map(bare));
      const meant = known.find((each) => bare(each) === nearest) ?? '';
      const isSlip = distance(bare(name), nearest) <= (nearest.length > 5 ? 2 : 1);
      const unknown = `${quote(name)} is not ${what} of the contract`;
      return isSlip && !given.includes(meant)
        ? broken(`${unknown}. Did you mean "${meant}"?`)
        : warning(`${unknown}, so the console ignores it.`);
    });
  return verdicts.length > 0 ? verdicts : [HELD];
}

export function judgeAuthNames({ extensions, offers = {} }: Schemas['AuthInfo']) {
  const flags = Object.keys(contract.components.schemas.Offers?.properties ?? {});
  return [
    ...judgeNames('an extension', extensions, extensionNames),
    ...judgeNames('an offer', Object.keys(offers), flags),
  ];
}

/** An entry with no children, no link and an id of its own leads nowhere. */
export function judgeMenuIds({ data }: Schemas['Menu']): Verdict {
  const known = new Set(contract['x-menu-ids'].map(({ id }) => id));
  const strays = data
    .flatMap((item) => (item.children?.length ? item.children : item))
    .filter(({ id, link, comingSoon }) => !known.has(id) && !link && !comingSoon)
    .slice(0, MOST_NAMED)
    .map(({ id, title }) => `${id} (${quote(title)})`);
  if (strays.length === 0) return HELD;
  return warning(`No page has the menu id ${strays.join(', ')}; see x-menu-ids in the contract.`);
}

/** Only a warning: the address that was given may be the API's alone. */
export async function hasSignInPage({ url, timeoutMs }: Target): Promise<Verdict> {
  const { path } = contract['x-sign-in'].login;
  const exchange = await send(
    { url, timeoutMs },
    { method: 'GET', path: `${path}?RelayState=%2F` },
  );
  const status = 'answer' in exchange ? exchange.answer.status : undefined;
  if (status && status !== 404 && status < 500) return HELD;
  return warning(`${path} answered ${status ?? 'nothing'}, so a browser cannot sign in there.`);
}
