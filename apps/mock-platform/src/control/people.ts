import { badRequest, HttpError } from '@parapet/platform-server/errors';
import type { ScenarioLibrary } from '../data/scenarios/library';
import { seedOf } from '../data/scenarios/people';
import { personSchema } from '../data/scenarios/schema';
import { object, text } from '../data/scenarios/schema-parts';
import type { PersonSeed } from '../data/scenarios/types';
import type { Person, World } from '../world/world';
import { reader } from './input';
import type { PersonInfo } from './types';

const readNamed = reader<{ person?: string }>(object({ person: text }));
const readDescribed = reader<{ person: PersonSeed }>(object({ person: personSchema }));

export function describePerson({ account }: Person): PersonInfo {
  const { userName, displayName, role, companyName } = account;
  return { userName, displayName, role, companyName };
}

/** By user name, or by the name of a scenario of the same company, whose account then joins. */
function namedPerson(world: World, library: ScenarioLibrary, name: string) {
  const known = world.people.find(name);
  if (known) return known;
  if (!library.has(name)) {
    const names = world.people.all().map(({ account }) => account.userName);
    const message = `There is no person or scenario "${name}". This world has ${names.join(', ')}.`;
    throw new HttpError(404, 404, message);
  }
  const { account } = library.get(name);
  const own = world.scenario.account;
  if (account.companyId !== own.companyId) {
    throw badRequest(`"${name}" works for ${account.companyName}, not for ${own.companyName}.`);
  }
  return world.people.admit(seedOf(account));
}

/** The person that a body or query names or describes. Without one, the scenario's account. */
export function personOf(world: World, library: ScenarioLibrary, input: unknown) {
  const { person } = Object(input) as { person?: unknown };
  if (typeof person === 'object' && !Array.isArray(person)) {
    return world.people.admit(readDescribed(input).person);
  }
  const { person: name } = readNamed(input);
  return name === undefined ? world.people.first : namedPerson(world, library, name);
}
