import { sameOriginPath } from '@parapet/platform-server/browser/same-origin';
import { badRequest, notFound } from '@parapet/platform-server/errors';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { inboxOf } from '../areas/notifications/inbox';
import type { ScenarioLibrary } from '../data/scenarios/library';
import { livePushSchema, socketActionSchema } from '../data/scenarios/schema';
import { flag, object, oneOfThese, whole } from '../data/scenarios/schema-parts';
import { signInBrowser, worldOfBrowser } from '../world/browser';
import type { World } from '../world/world';
import type { Worlds } from '../world/worlds';
import { addObjects } from './add-objects';
import { toHar } from './har';
import { reader } from './input';
import { refuseLongList } from './long-list';
import { listObjects } from './objects';
import { describePerson, personOf } from './people';
import { addRule, listRules } from './rules';
import { pushLive } from './timeline';
import type { LivePush, SocketAction, WorldInfo } from './types';
import { logWarnings, withWarnings } from './warnings';

const TEN_YEARS_MS = 3653 * 86_400_000;
const YEAR_2000_MS = 946_684_800_000;
const YEAR_3000_MS = 32_503_680_000_000;

interface Asked {
  Querystring: { next?: string; person?: string };
}

interface NewWorld {
  scenario?: string | object;
  seed?: number;
  now?: number | string;
  strict?: boolean;
}

const readNewWorld = reader<NewWorld>(
  object({
    scenario: { type: ['string', 'object'] },
    seed: whole(0, 2 ** 32 - 1),
    now: { type: ['integer', 'string'], format: 'date-time' },
    strict: flag,
  }),
);
const readMove = reader<{ advanceMs: number }>(
  object({ advanceMs: whole(0, TEN_YEARS_MS) }, 'advanceMs'),
);
const readLive = reader<LivePush>(livePushSchema);
const readSockets = reader<{ action: SocketAction }>(
  object({ action: socketActionSchema }, 'action'),
);
const readJournalQuery = reader<{ format?: string; after?: string }>(
  object({ format: oneOfThese('json', 'har'), after: { type: 'string', pattern: '^\\d+$' } }),
);

function startTime(now: number | string | undefined) {
  const time = typeof now === 'string' ? Date.parse(now) : now;
  if (time === undefined || (time >= YEAR_2000_MS && time <= YEAR_3000_MS)) return time;
  throw badRequest('now must lie in the years 2000 to 2999, in milliseconds or as ISO 8601 text.');
}

export function worldRoutes(app: FastifyInstance, worlds: Worlds, library: ScenarioLibrary) {
  function worldOf(request: FastifyRequest) {
    const { id } = request.params as { id: string };
    const world = worlds.get(id);
    if (!world) throw notFound('world', id);
    return world;
  }

  const describe = (world: World, current: World): WorldInfo => ({
    id: world.id,
    scenario: world.scenario.name,
    seed: world.seed,
    now: world.clock.now(),
    frozen: world.clock.frozen,
    strict: world.strict,
    ...withWarnings(world.scenario.warnings),
    sockets: world.live.size,
    refusingSockets: world.live.refusing,
    current: world === current,
  });

  app.post('/worlds', (request, reply) => {
    const { scenario = 'default', seed, now, strict } = readNewWorld(request.body);
    const world = worlds.create({
      scenario: typeof scenario === 'string' ? library.get(scenario) : library.inline(scenario),
      seed,
      now: startTime(now),
      strict,
    });
    const { warnings } = world.scenario;
    // A file's were logged when it was read.
    if (typeof scenario !== 'string') logWarnings(warnings);
    const { token, person } = world.signIn('token');
    const { userName } = person.account;
    return reply.code(201).send({ id: world.id, token, userName, ...withWarnings(warnings) });
  });

  app.get('/worlds', (request) => {
    const current = worldOfBrowser(request, worlds);
    return { items: worlds.all().map((world) => describe(world, current)) };
  });

  app.get('/worlds/:id', (request) => describe(worldOf(request), worldOfBrowser(request, worlds)));

  app.delete('/worlds/:id', (request, reply) => {
    const world = worldOf(request);
    if (world === worlds.default) throw badRequest('The default world can be reset, not deleted.');
    worlds.delete(world);
    return reply.code(204).send();
  });

  app.post('/worlds/:id/reset', (request, reply) => {
    worldOf(request).reset();
    return reply.code(204).send();
  });

  app.get<Asked>('/worlds/:id/sign-in', (request, reply) => {
    const { person, next } = request.query;
    signInBrowser(reply, personOf(worldOf(request), library, { person }));
    return reply.redirect(sameOriginPath(next));
  });

  app.get('/worlds/:id/people', (request) => ({
    items: worldOf(request).people.all().map(describePerson),
  }));

  app.post('/worlds/:id/tokens', (request, reply) => {
    const world = worldOf(request);
    const person = personOf(world, library, request.body);
    const { token } = world.signIn('token', person);
    return reply.code(201).send({ token, ...describePerson(person) });
  });

  app.get('/worlds/:id/objects', (request) => listObjects(worldOf(request), request.query));

  app.post('/worlds/:id/objects', (request, reply) =>
    reply.code(201).send(addObjects(worldOf(request), request.body)),
  );

  app.get('/worlds/:id/rules', (request) => ({ items: listRules(worldOf(request)) }));

  app.post('/worlds/:id/rules', (request, reply) =>
    reply.code(201).send(addRule(worldOf(request), request.body)),
  );

  app.delete<{ Params: { ruleId?: string } }>('/worlds/:id/rules/:ruleId?', (request, reply) => {
    const { ruleId } = request.params;
    if (!worldOf(request).rules.remove(ruleId) && ruleId) throw notFound('rule', ruleId);
    return reply.code(204).send();
  });

  app.post('/worlds/:id/clock', (request) => {
    const { clock, live } = worldOf(request);
    const { advanceMs } = readMove(request.body);
    if (clock.now() + advanceMs > YEAR_3000_MS)
      throw badRequest('The clock stops at the year 3000.');
    clock.advance(advanceMs);
    live.send({ type: 'clock' });
    return { now: clock.now() };
  });

  app.post<Asked>('/worlds/:id/live', (request) => {
    const world = worldOf(request);
    const { person } = request.query;
    const only = person === undefined ? undefined : personOf(world, library, { person });
    const message = readLive(request.body);
    if (message.type === 'notification') {
      refuseLongList('notifications', () => inboxOf(only ?? world.people.first).items, message);
    }
    return { delivered: pushLive(world, message, only) };
  });

  app.post('/worlds/:id/sockets', (request, reply) => {
    worldOf(request).live.control(readSockets(request.body).action);
    return reply.code(204).send();
  });

  app.get('/worlds/:id/journal', (request) => {
    const { format, after = 0 } = readJournalQuery(request.query);
    const report = worldOf(request).journal.report(Number(after));
    return format === 'har' ? toHar(report.items, `http://${request.host}`) : report;
  });
}
