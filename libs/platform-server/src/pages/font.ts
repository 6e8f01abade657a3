import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { FastifyInstance } from 'fastify';

export const FONT_PATH = '/saml/inter.woff2';

/** Lends the console's font to the platform's pages, which cannot know its hashed name. */
export async function pageFont(app: FastifyInstance, { consoleDir }: { consoleDir?: string }) {
  app.get(FONT_PATH, async (_request, reply) => {
    const folder = join(consoleDir ?? '', 'assets');
    const names = consoleDir ? await readdir(folder) : [];
    const font = names.find((name) => /^inter-latin-wght-normal.*\.woff2$/.test(name));
    if (!font) return reply.code(204).send();
    reply.type('font/woff2').header('cache-control', 'max-age=86400');
    return readFile(join(folder, font));
  });
}
