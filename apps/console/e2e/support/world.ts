import type { OperationId } from '@parapet/api-contract';
import { OPERATION_IDS } from './operation-ids';

/** Friday 25 December 2026, 13:32 UTC. A world's time stands still here until a test moves it. */
export const START = Date.UTC(2026, 11, 25, 13, 32);

/** One test's own platform, driven through the control API. */
export class World {
  id;
  token;

  constructor(
    private mockUrl,
    private consoleUrl,
    private page,
  ) {}

  /** Calls this world's part of the control API. */
  control(method, path, body?) {
    return this.call(method, `/__mock/worlds/${this.id}${path}`, body);
  }

  /** Calls the mock as another client of the same user, such as a colleague's script. */
  async call(method, path, body?) {
    const response = await fetch(this.mockUrl + path, {
      method,
      headers: {
        ...(body && { 'content-type': 'application/json' }),
        ...(this.token && { 'x-session-token': this.token }),
      },
      body: body && JSON.stringify(body),
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path}: ${response.status} ${text}`);
    return text && JSON.parse(text);
  }

  /** Makes the world from a scenario's name or an inline scenario. */
  async create(scenario, now = START) {
    const inline = typeof scenario === 'object' && { version: 1, extends: 'default', ...scenario };
    Object.assign(
      this,
      await this.call('POST', '/__mock/worlds', { scenario: inline || scenario, now }),
    );
  }

  /** Signs a browser in and goes to a page of the console. */
  async open(path = '/', page = this.page) {
    const signIn = `${this.mockUrl}/__mock/worlds/${this.id}/sign-in`;
    if (this.consoleUrl === this.mockUrl) {
      await page.goto(`${signIn}?${new URLSearchParams({ next: path })}`);
    } else {
      // No mock route exists behind a front, so the cookies are fetched on its behalf.
      const headers = { 'x-forwarded-host': new URL(this.consoleUrl).host };
      await page.request.get(signIn, { headers, maxRedirects: 0 });
      await page.goto(this.consoleUrl + path);
    }
  }

  /** The object of this kind with this name, or else the first of its kind. */
  async object(kind, name?) {
    const { items } = await this.control('GET', `/objects?kind=${kind}&limit=1000`);
    const found = items.find((item) => name === undefined || item.name === name);
    if (!found) throw new Error(`This world has no ${kind} named ${name}.`);
    return found;
  }

  addRule(rule) {
    return this.control('POST', '/rules', rule);
  }

  push(message) {
    return this.control('POST', '/live', message);
  }

  /** Moves both clocks. Each browser timer that falls due fires once, as after a laptop's sleep. */
  async advance(ms) {
    // The browser goes first: the world announces its new time, which must not be added to again.
    await this.page.clock.fastForward(ms);
    await this.control('POST', '/clock', { advanceMs: ms });
  }

  /** The calls received so far, optionally of one operation. */
  async calls(operationId?: OperationId) {
    // Journeys are not type-checked when they run, and a misspelt id would count no calls.
    if (operationId !== undefined && !OPERATION_IDS.includes(operationId)) {
      throw new Error(`"${operationId}" is not the id of an operation.`);
    }
    const { items } = await this.control('GET', '/journal');
    return items.filter((call) => operationId === undefined || call.operationId === operationId);
  }
}
