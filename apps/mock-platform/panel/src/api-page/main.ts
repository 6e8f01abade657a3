import '@parapet/ui/theme/theme.css';
import '@fastify/swagger-ui/static/swagger-ui.css';
// As a file, because it is built already and bundling it again takes seconds.
import swaggerUrl from '@fastify/swagger-ui/static/swagger-ui-bundle.js?url';
import { control } from '../control';
import './api-page.css';

interface TrialRequest {
  loadSpec?: boolean;
  headers: Record<string, string>;
}

declare const SwaggerUIBundle: (options: object) => void;

let trialWorld: { token: string } | undefined;

/** "Try it out" needs no sign-in: it gets a world of its own, unless the reader gave a token. */
async function signIn(request: TrialRequest) {
  if (!request.loadSpec && !request.headers['x-session-token']) {
    trialWorld ??= await control<{ token: string }>('POST', 'worlds', {});
    request.headers['x-session-token'] = trialWorld.token;
  }
  return request;
}

/** That session times out like any other, and the next call then starts afresh. */
function forgetExpired(response: { status: number }) {
  if (response.status === 401) trialWorld = undefined;
  return response;
}

const dark = matchMedia('(prefers-color-scheme: dark)');
const followTheme = () => document.documentElement.classList.toggle('dark-mode', dark.matches);
dark.addEventListener('change', followTheme);
followTheme();

const script = Object.assign(document.createElement('script'), { src: swaggerUrl });
script.addEventListener('load', () =>
  SwaggerUIBundle({
    dom_id: '#root',
    url: '/__mock/openapi.json',
    // Its default is an outside service.
    validatorUrl: null,
    deepLinking: true,
    displayOperationId: true,
    showExtensions: true,
    tryItOutEnabled: true,
    defaultModelsExpandDepth: 0,
    requestInterceptor: signIn,
    responseInterceptor: forgetExpired,
  }),
);
document.head.append(script);
