import { operations } from '@parapet/api-contract/operations';
import { describe, expect, test } from 'vitest';
import { usePlatform } from '../support/platform';
import { prepare } from '../support/samples';

const platform = usePlatform();

const WEEK_MS = 7 * 86_400_000;
const without = (right) => right.split('.').reduceRight((value, key) => ({ [key]: value }), 0);
const refusal = ({ status, body }) => `${status} ${body.error?.message}`;

// What the mock checks before any handler runs.
describe.each(operations)('$id', ({ id, method, path, body, right, security, extension }) => {
  test('refuses input that breaks the contract, and names the field', async () => {
    const { world, request } = await prepare(platform, id);
    world.expectsProblems = true;
    const answerTo = async (change) => refusal(await world.call(id, { ...request, ...change }));

    const query = { ...request.query, nonsense: 1 };
    expect(await answerTo({ query })).toMatch(/^400 query\.nonsense /);
    if (body) expect(await answerTo({ body: [] })).toMatch(/^400 body .*\(type\)/);
    if (body?.required)
      expect(await answerTo({ body: undefined })).toMatch(/^400 body is required/);
    expect((await world.journal()).problems).toHaveLength(!body ? 1 : body.required ? 3 : 2);
  });

  if (security !== 'none') {
    test('refuses no session, a stranger’s customer, and a session that has run out', async () => {
      const { world, request } = await prepare(platform, id);
      const answerTo = async (change) => refusal(await world.call(id, { ...request, ...change }));

      expect(await answerTo({ token: null, headers: {} })).toMatch(/^401 .* is missing/);
      const headers = { ...request.headers, 'x-target-customer': 'stranger' };
      expect(await answerTo({ headers })).toMatch(/^403 .*the customer "stranger"/);
      await world.advance(WEEK_MS);
      expect(await answerTo({})).toMatch(/^401 .*(time limit|has expired)/);
    });
  }

  if (right) {
    test(`refuses an account without ${right}`, async () => {
      const account = { rights: without(right) };
      const { world, request } = await prepare(platform, id, { account });
      expect(refusal(await world.call(id, request))).toBe(`403 This needs the right "${right}".`);
    });
  }

  if (extension) {
    test(`is not there without the extension ${extension}`, async () => {
      const world = await platform.world('core-only');
      world.expectsProblems = true;
      // Not through `call`, since this 404 is documented for extensions and not for each operation.
      const url = path.replace(/\{\w+\}/g, `${world.id}.x`);
      const answer = await world.http[method.toLowerCase()](url).set(
        'x-session-token',
        world.token,
      );
      expect(refusal(answer)).toBe(`404 The extension "${extension}" is not on offer.`);
      expect((await world.journal()).problems).toMatchObject([
        { operationId: id, unmatched: true },
      ]);
    });
  }
});
