import { refuse } from '@parapet/platform-server/causes';
import { notFound } from '@parapet/platform-server/errors';
import { isTimeZone } from '@parapet/platform-server/time-zone';
import { requireVersion } from '@parapet/platform-server/versions';
import { Mutex } from 'async-mutex';
import { describeChanges } from '@parapet/platform-server/changes';
import { DASHBOARD, MENU, menuOf } from '../identity/menu';
import {
  DEFAULT_TIME_ZONE,
  landingPageSetting,
  languageSetting,
  timeZoneSetting,
} from '../identity/preferences';
import { audit } from '../workspace/audit';
import type { defineSetting } from '../workspace/settings';
import type { Context, HandlerGroup } from './types';

// DuckDB fails the second of two writes to one row, where a double click should just win.
const saving = new Mutex();

function save<Value>(
  { workspace, user }: Context,
  setting: ReturnType<typeof defineSetting<Value>>,
  value: Value,
  change: { action: string; field: string; show: (value?: Value) => string | undefined },
  checkSaved?: (saved: Value | undefined) => void,
) {
  return saving.runExclusive(() =>
    workspace.db.transaction(async (sql) => {
      const saved = await setting.read(sql);
      checkSaved?.(saved);
      if (JSON.stringify(saved) === JSON.stringify(value)) return;
      await setting.write(sql, value);
      const { action, field, show } = change;
      const detail = describeChanges({ [field]: [show(saved), show(value)] });
      await audit(sql, { actor: user.name, action, detail });
    }),
  );
}

const pageOf = (id?: number, menu = MENU) =>
  menu.flatMap((item) => item.children ?? item).find((each) => each.id === id);

export const settingsHandlers = {
  async saveLanguage(call) {
    const { lang } = call.body;
    await save(call, languageSetting(call.user), lang, {
      action: 'Changed the language',
      field: 'Language',
      show: (language) => language,
    });
  },

  async getLandingPage({ workspace, user, role }) {
    const saved = await landingPageSetting(user).read(workspace.db);
    // It may have been chosen in another role.
    const isOpen = saved && (saved.id === undefined || pageOf(saved.id, menuOf(role)));
    return isOpen ? saved : { id: DASHBOARD };
  },

  async saveLandingPage(call) {
    const { id } = call.body;
    if (id !== undefined && !pageOf(id, menuOf(call.role))) throw notFound('menu entry', id);
    await save(
      call,
      landingPageSetting(call.user),
      { id },
      {
        action: 'Changed the landing page',
        field: 'Page',
        show: (page = { id: DASHBOARD }) => pageOf(page.id)?.title,
      },
    );
  },

  async saveTimeZone(call) {
    const { timeZone, version } = call.body;
    if (!isTimeZone(timeZone))
      throw refuse('body.timeZone is not an IANA time zone (format).', {
        reason: 'invalid',
        field: 'timeZone',
      });
    const change = {
      action: 'Changed the time zone',
      field: 'Time zone',
      show: (zone: string = DEFAULT_TIME_ZONE) => zone,
    };
    await save(call, timeZoneSetting, timeZone, change, (saved = DEFAULT_TIME_ZONE) =>
      requireVersion(version, saved, 'The time zone'),
    );
  },
} satisfies HandlerGroup;
