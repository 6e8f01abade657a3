import { findOperation } from '@parapet/api-contract/operations';
import { validateResponse } from '@parapet/api-contract/validators';
import supertest from 'supertest';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { startMock } from '../../src/index';

export const START = Date.UTC(2026, 0, 15, 12);
export const LAST_DAY = { from: START / 1000 - 86_400, to: START / 1000 };

/** One test's world, called by operation id. */
class TestWorld {
  id;
  token;
  /** Set by a test that breaks the contract on purpose. */
  expectsProblems = false;

  constructor(
    readonly http,
    created,
  ) {
    Object.assign(this, created);
  }

  /** Any answer, which must fit the contract. `token: null` sends none. */
  async call(id, { path = {}, query = {}, headers = {}, body, token = this.token } = {}) {
    const operation = findOperation(id)!;
    const url = operation.path.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(path[name]));
    const response = await this.http[operation.method.toLowerCase()](url)
      .query(query)
      .set({ ...(token && { 'x-session-token': token }), ...headers })
      .send(body);
    const json = response.type === 'application/json' ? response.body : undefined;
    expect(validateResponse(operation, response.status, json, 'closed')).toEqual([]);
    return response;
  }

  /** The body of a call that must succeed. */
  async ok(id, request?) {
    const response = await this.call(id, request);
    expect(response.status, response.text).toBeLessThan(300);
    return response.body;
  }

  control(method, path, body?) {
    return this.http[method](`/__mock/worlds/${this.id}${path}`).send(body);
  }

  addRule(rule) {
    return this.control('post', '/rules', rule).expect(201);
  }

  advance(advanceMs) {
    return this.control('post', '/clock', { advanceMs }).expect(200);
  }

  async journal() {
    return (await this.control('get', '/journal').expect(200)).body;
  }

  /** The first objects of a kind, as `{kind, id, name}`. */
  async objects(kind, limit) {
    return (await this.control('get', '/objects').query({ kind, limit }).expect(200)).body.items;
  }

  async object(kind) {
    return (await this.objects(kind, 1))[0];
  }

  /** The best match of a search among one kind. */
  async named(kind, keyword) {
    return (await this.ok('search', { query: { kind, keyword } })).items[0];
  }
}

/** Starts a mock for this test file. A world fails its test on an unmatched call or a violation. */
export function usePlatform(options = {}) {
  let mock;
  const platform = {
    url: '',
    http: supertest(''),
    async world(scenario: unknown = 'default', more = {}) {
      const created = await platform.http
        .post('/__mock/worlds')
        .send({ scenario, now: START, ...more });
      expect(created.status, created.text).toBe(201);
      const world = new TestWorld(platform.http, created.body);
      onTestFinished(async () => {
        const { problems = [] } = (await world.control('get', '/journal')).body;
        await world.control('delete', '');
        if (!world.expectsProblems) expect(problems).toEqual([]);
      });
      return world;
    },
  };
  beforeAll(async () => {
    mock = await startMock(options);
    Object.assign(platform, { url: mock.url, http: supertest(mock.url) });
  });
  afterAll(() => mock.close());
  return platform;
}
