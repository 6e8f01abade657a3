import { resolve } from 'node:path';
import fastifyStatic from '@fastify/static';
import { securePages } from '@parapet/platform-server/browser/security-headers';
import type { FastifyInstance } from 'fastify';

/** Serves the control panel and the API page. Both are plain files, so start-up loads neither. */
export async function panelFiles(app: FastifyInstance, { panelDir }: { panelDir: string }) {
  await securePages(app, []);
  await app.register(fastifyStatic, { root: resolve(panelDir), serve: false });

  for (const url of ['/__mock', '/__mock/']) {
    app.get(url, (_request, reply) => reply.sendFile('index.html'));
  }
  for (const url of ['/__mock/docs', '/__mock/docs/']) {
    app.get(url, (_request, reply) => reply.sendFile('docs.html'));
  }
  app.get<{ Params: { file: string } }>('/__mock/assets/:file', ({ params }, reply) =>
    reply.sendFile(`assets/${params.file}`, { maxAge: '1y', immutable: true }),
  );
}
