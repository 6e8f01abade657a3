// Written against version 0.1.0, and never to be changed: it must go on compiling and running.
import {
  ApiError,
  createClient,
  type ClientOptions,
  type ParapetClient,
  type ResponseBody,
  type Schemas,
} from '../../src/package/client.js';
import { startMock, type MockOptions, type RunningMock } from '../../src/package/mock.js';

const mockOptions: MockOptions = { seed: 3 };
const mock: RunningMock = await startMock(mockOptions);
const standIn: RunningMock = { url: mock.url, close: () => mock.close() };
const scenario = { rules: [{ operation: 'getLandingPage' }] };
const created = await fetch(`${mock.url}/__mock/worlds`, {
  method: 'POST',
  body: JSON.stringify({ scenario }),
});
const options: ClientOptions = { baseUrl: mock.url, token: (await created.json()).token };
const client = createClient(options);

export const named: ParapetClient = client;
client.use({ onResponse: ({ response }) => response });

const language: Schemas['Language'] = 'de';
await client.POST('/ui/uic/v3/setting/language', { body: { lang: language } });
const auth = await client.GET('/ui/uic/v3/auth', { params: { query: { lang: 'en' } } });
if (auth.error) throw new Error(auth.error.error.message);

const { data, error, response } = await client.GET('/ui/uic/v3/menu');
if (error) throw new Error(`${response.status} ${error.error.message}`);
export const menu: ResponseBody<'getMenu'> = data;

const { data: session, error: failure } = await client.GET('/ui/uic/v3/session', undefined);
if (!session) throw new Error(failure.error.message);

const query = { limit: 1, keyword: undefined };
const init = { params: { query }, signal: AbortSignal.timeout(60_000), ownOption: true };
const alerts = await client.GET('/ui/ext/v1/alerts', init);
const text = await client.GET('/ui/uic/v3/menu', { parseAs: 'text', ownOption: true });
const general = await client.request('get', '/ui/uic/v3/menu');
export const sizes = [text.data?.toUpperCase(), general.data?.data, general.error?.error.code];

const refused = await createClient({ baseUrl: mock.url })
  .GET('/ui/uic/v3/menu')
  .catch((reason: unknown) => reason);
console.log(
  auth.data?.consoleSettings.language,
  alerts.data?.items.length,
  refused instanceof ApiError && refused.status,
);
await standIn.close();
