import { randomUUID } from 'node:crypto';
import type { Schemas } from '@parapet/api-contract';
import { writeFilter } from '@parapet/detection/exceptions/write-filter';
import { retryKeyOf } from '@parapet/platform-server/api/retries';
import {
  exceptionNote,
  exceptionPage,
  filterDownload,
} from '@parapet/platform-server/exceptions/describe';
import {
  findOwnException,
  readInput,
  readSigma,
} from '@parapet/platform-server/exceptions/read-input';
import { digestOf, requireVersion } from '@parapet/platform-server/versions';
import { v5 as nameBasedUuid } from 'uuid';
import { addNote } from '../alerts/triage';
import { changeExceptions } from '../exceptions/change-exceptions';
import { draftException } from '../exceptions/draft';
import { describeExceptions, hiddenMatches } from '../exceptions/list-exceptions';
import { previewException } from '../exceptions/preview';
import { savedExceptions } from '../exceptions/stored-exceptions';
import type { Workspace } from '../workspace/workspace';
import type { HandlerGroup } from './types';

const ID_NAMESPACE = '0b7c1d52-3e68-4f0a-8d19-5a4e9c27b6f3';

const describe = async ({ db }: Workspace, id: string) =>
  (await describeExceptions(db, id))[0] as Schemas['Exception'];

export const exceptionHandlers = {
  listExceptions: async ({ query, workspace }) =>
    exceptionPage(await describeExceptions(workspace.db), query),

  getException: ({ path, workspace }) => describe(workspace, path.id),

  listHiddenMatches: ({ path, query, workspace }) => hiddenMatches(workspace, path.id, query),

  getExceptionDraft: ({ path, workspace }) => draftException(workspace.db, path.id),

  previewException: ({ body, workspace, abandoned }) =>
    previewException(workspace, body, abandoned()),

  exportExceptions: async ({ workspace }) => filterDownload(await savedExceptions(workspace.db)),

  async addException({ body, headers, platform, workspace, user }) {
    const retryKey = retryKeyOf(headers);
    // From the retry key, so that a retry adds no second one even after a restart.
    const id = retryKey
      ? nameBasedUuid(digestOf([user.id, retryKey, body]), ID_NAMESPACE)
      : randomUUID();
    const exception = readInput(body, { id, author: user.name });
    // The note comes first, as it is what keeps the alert.
    if (body.alertId !== undefined) {
      await addNote(workspace, user, body.alertId, exceptionNote(exception), retryKey && id);
    }
    await changeExceptions(platform, user, (saved) => ({
      save: saved.some((each) => each.id === id) ? [] : [exception],
    }));
    return describe(workspace, id);
  },

  async saveException({ path, body, platform, workspace, user }) {
    await changeExceptions(platform, user, (saved) => {
      const earlier = findOwnException(saved, path.id);
      requireVersion(body.version, writeFilter(earlier), 'The exception');
      return { save: [readInput(body, earlier)] };
    });
    return describe(workspace, path.id);
  },

  removeException: ({ path, platform, user }) =>
    changeExceptions(platform, user, (saved) => ({ remove: [findOwnException(saved, path.id)] })),

  importExceptions: ({ body, platform, user }) =>
    changeExceptions(platform, user, () => ({ save: readSigma(body.sigma) })),
} satisfies HandlerGroup;
