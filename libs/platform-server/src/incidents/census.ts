import type { Schemas } from '@parapet/api-contract';
import { QUERY_LIMITS } from '@parapet/detection/query/query-error';
import { valueText } from '@parapet/detection/query/write';
import { fold } from '@parapet/detection/values/fold';
import type { Clue } from './clues';

/** A hunt over all time, counted by some fields. */
type CountBy = (query: string, by: string[]) => Promise<Schemas['EventGroup'][]>;

/** What linking needs to know of all the logs. */
export interface Company {
  countBy: CountBy;
  /** Gives the names and addresses of one machine the same name. */
  machineOf: (name: string, at: number) => string;
}

/** How all events, and not only those of alerts, use an object. */
interface Usage {
  /** Hosts' names, or addresses where an event names no host. */
  machines: Set<string>;
  firstSeen: number;
}

export interface Estate {
  /** How many machines the logs know. */
  size: number;
  /** By a clue's key. */
  usages: Map<string, Usage>;
}

interface Question {
  /** The field that holds the object's name. */
  field: string;
  /** The fields that say which machine uses it; the first that has a value counts. */
  users: string[];
  only?: string;
}

const where = (...fields: string[]) =>
  fields.map((field): Question => ({ field, users: ['host.name', 'source.ip'] }));

const QUESTIONS: Partial<Record<Schemas['ObjectKind'], Question[]>> = {
  host: [{ field: 'host.name', users: ['source.ip'], only: 'event.outcome:success' }],
  user: [{ field: 'user.name', users: ['host.name'] }],
  ip: where('destination.ip'),
  domain: where('dns.question.name', 'destination.domain', 'url.domain'),
  file: where('process.name', 'file.name'),
};

const LONGEST_NAME = 300;

/** As few queries as the language's limit allows. */
function inQueries(values: string[]) {
  const lists: string[] = [];
  for (const text of values.filter(({ length }) => length <= LONGEST_NAME).map(valueText)) {
    const last = lists.at(-1);
    const fits = last && last.length + text.length < QUERY_LIMITS.characters - 100;
    if (fits) lists[lists.length - 1] = `${last} or ${text}`;
    else lists.push(text);
  }
  return lists;
}

/** Hosts with a log, and the company's addresses that only a sensor has seen. */
async function countMachines({ countBy, machineOf }: Company) {
  const ownNetwork = '10.0.0.0/8 or 172.16.0.0/12 or 192.168.0.0/16 or 100.64.0.0/10 or fc00::/7';
  const groups = [
    ...(await countBy('host.name:*', ['host.name'])),
    ...(await countBy(`not host.name:* and source.ip:(${ownNetwork})`, ['source.ip'])),
  ];
  return new Set(groups.map(({ values, firstSeen }) => machineOf(values[0] ?? '', firstSeen))).size;
}

export async function takeCensus(clues: Clue[], company: Company): Promise<Estate> {
  const { countBy, machineOf } = company;
  const usages = new Map<string, Usage>();
  for (const [kind, questions] of Object.entries(QUESTIONS)) {
    const keysOf = new Map<string, Set<string>>();
    for (const { key, written = [] } of clues.filter(({ ref }) => ref?.kind === kind)) {
      for (const name of written.map(fold)) keysOf.set(name, new Set(keysOf.get(name)).add(key));
    }
    for (const { field, users, only } of questions) {
      for (const list of inQueries([...keysOf.keys()])) {
        const query = [`${field}:(${list})`, only].filter(Boolean).join(' and ');
        for (const { values, firstSeen } of await countBy(query, [field, ...users])) {
          const machine = values.slice(1).find(Boolean);
          for (const key of keysOf.get(fold(values[0] ?? '')) ?? []) {
            const usage = usages.get(key) ?? { machines: new Set(), firstSeen };
            usage.firstSeen = Math.min(usage.firstSeen, firstSeen);
            if (machine) usage.machines.add(machineOf(machine, firstSeen));
            usages.set(key, usage);
          }
        }
      }
    }
  }
  return { size: await countMachines(company), usages };
}
