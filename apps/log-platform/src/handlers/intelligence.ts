import { forbidden } from '@parapet/platform-server/errors';
import type { HandlerGroup } from './types';

export const intelligenceHandlers = {
  async getExternalReport({ intelligence, path, query, user }) {
    if (!intelligence) throw forbidden('No key for VirusTotal is set. See PARAPET_VIRUSTOTAL_KEY.');
    return {
      data: await intelligence.report(path, { actor: user.name, anew: query.refresh === 1 }),
    };
  },
} satisfies HandlerGroup;
