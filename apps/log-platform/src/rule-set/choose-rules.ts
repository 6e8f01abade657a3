import type { Refusal, Rule } from '@parapet/detection/rule';
import { STARTER } from '@parapet/platform-server/rules/rule-book';
import { keepFileFilters } from '../exceptions/stored-exceptions';
import { readRules } from '../rules/load';
import type { Database } from '../workspace/database';
import { defineSetting } from '../workspace/settings';
import type { Sql } from '../workspace/sql';
import { ruleBook, shelve, shelved, type Loaded } from './shelves';

/** What a command says about rules. What it leaves unsaid stays as the workspace remembers it. */
export interface RuleRequest {
  /** Absolute. */
  paths: string[];
  starter?: boolean;
  /** Drops the remembered paths. */
  forget?: boolean;
  /** Reads no file: only what people have made of the rules has changed. */
  asShelved?: boolean;
}

export interface ChosenRule {
  rule: Rule;
  /** The path that gave it, `starter` or `own`. */
  origin: string;
}

export interface RuleChoice {
  paths: string[];
  starter: boolean;
  refused: Refusal[];
}

export const ruleChoice = defineSetting<RuleChoice>('rules');

/** The origin of a signature that a sensor's log names. It is kept, but never run. */
export const REPORTED = 'reported';
export const IS_LOADED = `origin <> '${REPORTED}'`;

export async function storedRules(sql: Sql, where = IS_LOADED, params = {}) {
  const rows = await sql.all<{ rule: string }>(`SELECT rule FROM rules WHERE ${where}`, params);
  return rows.map(({ rule }) => JSON.parse(rule) as Rule);
}

/**
 * The rules of the paths given now, then of those given before; the first to have an id keeps it.
 * A remembered path that has gone, such as a stick that was unplugged, must not take its alerts along.
 */
async function readOrigins(sql: Sql, origins: string[], given: string[]) {
  const chosen = new Map<string, Rule>();
  const kept: Refusal[] = [];

  async function load(origin: string): Promise<Loaded> {
    const texts: Loaded['texts'] = [];
    const onText = (path: string, text: string) => texts.push({ path, text });
    const starter = origin === STARTER;
    try {
      return {
        ...(await readRules({ paths: starter ? [] : [origin], starter, onText })),
        origin,
        texts,
      };
    } catch (error) {
      if (starter || given.includes(origin)) throw error;
      kept.push({ path: origin, reason: (error as Error).message });
      const [before] = await shelved(sql, origin);
      return { origin, rules: before?.rules ?? [], refused: [] };
    }
  }

  const loaded: Loaded[] = [];
  for (const origin of origins) {
    const read = await load(origin);
    const rules = read.rules.filter((rule) => {
      const first = chosen.get(rule.id);
      if (!first) chosen.set(rule.id, rule);
      else if (given.includes(origin) && logicOf(first) !== logicOf(rule)) {
        const reason = `"${rule.title}" has the id of another rule, in ${first.path}.`;
        read.refused.push({ path: rule.path, reason });
      }
      return !first;
    });
    loaded.push({ ...read, rules });
  }
  return { loaded, kept };
}

/** The rules that should run: those of the files, under what people have made of them. */
export async function chooseRules(db: Database, request: RuleRequest) {
  const remembered = await ruleChoice.read(db);
  const starter = request.starter ?? remembered?.starter ?? true;
  const paths = [
    ...new Set([...request.paths, ...(request.forget ? [] : (remembered?.paths ?? []))]),
  ];
  const origins = starter ? [...paths, STARTER] : paths;
  const read = request.asShelved ? undefined : await readOrigins(db, origins, request.paths);
  if (read) await db.transaction((sql) => keepFileFilters(sql, read.loaded));
  const book = await (read ? shelve(db, read.loaded) : ruleBook(db));
  const choice = { paths, starter, refused: book.refusals };
  return { choice, rules: book.running, kept: read?.kept ?? [] };
}

/** All that decides which events a rule matches. */
export const logicOf = ({ logSource, filter, correlation }: Rule) =>
  JSON.stringify(correlation ? { ...correlation, generate: undefined } : [logSource, filter]);
