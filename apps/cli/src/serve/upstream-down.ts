import type { FastifyReply } from 'fastify';

const page = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>The platform cannot be reached - Parapet</title>
<style>
  :root { color-scheme: light dark; font: 14px/1.5 Inter, system-ui, sans-serif; }
  body { display: grid; place-items: center; min-height: 100vh; margin: 0;
    background: light-dark(#f5f7fa, #0d1420); color: light-dark(#162033, #e6ebf4); }
  main { max-width: 28rem; margin: 1rem; padding: 2rem; border-radius: 10px;
    border: 1px solid light-dark(#dfe4ec, #283349); background: light-dark(#fff, #151e2e); }
  h1 { margin: 0; font-size: 1.3rem; }
  p { color: light-dark(#566379, #9aa8bf); }
  a { color: light-dark(#1d55d0, #7ea9ff); font-weight: 600; }
</style>
<main>
  <h1>The platform cannot be reached</h1>
  <p>The console is running, but the security platform behind it did not answer. If this lasts,
  tell your administrator: the server's log has the cause.</p>
  <a href="">Try again</a>
</main>
</html>`;

/** People get a page and the console gets the contract's error; neither names the upstream. */
export function answerUpstreamDown(reply: FastifyReply, error: Error & { statusCode?: number }) {
  const status = error.statusCode === 504 ? 504 : 502;
  reply.code(status).headers({
    'cache-control': 'no-store',
    'content-security-policy': "default-src 'none'; style-src 'unsafe-inline'",
  });
  if (reply.request.headers.accept?.includes('text/html')) reply.type('text/html').send(page);
  else reply.send({ error: { code: status, message: 'The platform cannot be reached.' } });
}
