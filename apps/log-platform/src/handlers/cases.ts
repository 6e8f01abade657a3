import { retryKeyOf } from '@parapet/platform-server/api/retries';
import { caseHandlersOver, type CaseCall } from '@parapet/platform-server/cases/handlers';
import type { CaseDesk } from '@parapet/platform-server/cases/store';
import { caseStore } from '../cases/case-store';
import { once } from '../cases/retries';
import type { Context } from './types';

export const caseDesk = ({
  platform,
  workspace,
  user,
  path,
  body,
  headers,
}: CaseCall & Context): CaseDesk => ({
  read: (work) => workspace.db.transaction((sql) => work(caseStore(workspace, sql, user))),

  // The lock keeps an alert from merging while it is added, and case writes from each other.
  write: (kind, work) =>
    workspace.alertLock.runExclusive(() =>
      workspace.db.transaction((sql) => {
        const key = retryKeyOf(headers);
        const run = () => work(caseStore(workspace, sql, user));
        return key ? once(sql, { key: [user.id, key], request: [kind, path, body] }, run) : run();
      }),
    ),

  announce: (event) => void platform.events.emit('event', event),
});

export const caseHandlers = caseHandlersOver<Context>(caseDesk);
