import type { Schemas } from '@parapet/api-contract';
import type { Rule } from '@parapet/detection/rule';
import { notFound } from '@parapet/platform-server/errors';
import { checkRule, huntAsRule } from '@parapet/platform-server/rules/answers';
import { addRule, removeRule, saveRule, switchRules } from '@parapet/platform-server/rules/changes';
import { ruleDetails } from '@parapet/platform-server/rules/details';
import { requireDraft } from '@parapet/platform-server/rules/draft';
import { explainRule } from '@parapet/platform-server/rules/explanation';
import { ruleMatrix } from '@parapet/platform-server/rules/matrix';
import type { RuleBook } from '@parapet/platform-server/rules/rule-book';
import { listRules } from '@parapet/platform-server/rules/summaries';
import { findAlert } from '../alerts/alert-rows';
import { parseEventId, readEvents } from '../events/stored-event';
import { knownFields } from '../hunt/field-names';
import { storedRules } from '../rule-set/choose-rules';
import { seenKinds } from '../rule-set/rule-coverage';
import { fileText, ruleBook } from '../rule-set/shelves';
import { standingOf } from '../rule-set/standing';
import { tryRule } from '../rule-set/try-rule';
import type { Sql } from '../workspace/sql';
import type { HandlerGroup } from './types';

const by = ({ name }: { name: string }) => ({ editedBy: name, editedAt: Date.now() });

/** The version that an alert was worked on under, or a sensor's signature. */
async function otherRule(sql: Sql, book: RuleBook, { alertId, ruleId }: Schemas['RuleQuestion']) {
  const alert = alertId === undefined ? undefined : await findAlert(sql, alertId);
  if (alert?.rule_seen) return JSON.parse(alert.rule_seen) as Rule;
  const id = alert?.rule_id ?? ruleId;
  if (id === undefined || (!alert && book.entries.has(id))) return undefined;
  return (await storedRules(sql, 'id = $id', { id }))[0];
}

export const ruleHandlers = {
  listRules: async ({ query, platform }) => listRules(await standingOf(platform), query),

  getRuleMatrix: async ({ platform }) => ruleMatrix(await standingOf(platform)),

  async getRule({ path, platform, workspace }) {
    const standing = await standingOf(platform);
    const entry = standing.book.get(path.id);
    return ruleDetails(standing, entry, await fileText(workspace.db, entry));
  },

  async addRule({ body, platform, user }) {
    const { id } = await platform.rules.change(user.name, (book) =>
      addRule(book, body.text, by(user)),
    );
    return { id };
  },

  async saveRule({ path: { id }, body, platform, workspace, user }) {
    await platform.rules.change(user.name, async (book) =>
      saveRule(
        book,
        { ...body, id, fileText: await fileText(workspace.db, book.get(id)) },
        by(user),
      ),
    );
  },

  async removeRule({ path, query, platform, user }) {
    await platform.rules.change(user.name, (book) => removeRule(book, path.id, query.version));
  },

  async switchRules({ body, platform, user }) {
    await platform.rules.change(user.name, (book) => switchRules(book, body));
  },

  checkRule: async ({ body, workspace: { db } }) =>
    checkRule(await ruleBook(db), await seenKinds(db), body),

  async tryRule({ body, platform, workspace, abandoned }) {
    const signal = abandoned();
    const draft = requireDraft(await ruleBook(workspace.db), body.text, body.ruleId);
    return tryRule(platform, draft, signal);
  },

  async explainRule({ body, workspace: { db } }) {
    const key = parseEventId(body.eventId);
    const [event] = await readEvents(db, key ? [key] : []);
    if (!event) throw notFound('event', body.eventId);
    const book = await ruleBook(db);
    const other = await otherRule(db, book, body);
    return explainRule(
      { book, other, eventFor: () => event, fileText: (entry) => fileText(db, entry) },
      body,
    );
  },

  getHuntAsRule: async ({ query, workspace }) =>
    huntAsRule(await knownFields(workspace.db), query.q),
} satisfies HandlerGroup;
