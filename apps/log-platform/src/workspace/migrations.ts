// A file's format version is how many of its steps have run. A released step never changes, so
// the columns are written out here, and a new common field needs a new step.

import { folded, valuesOfJson } from './macros';
import { CLUSTER } from './steps/cluster';
import { TRIAGE } from './steps/triage';
import { CORRELATIONS } from './steps/correlations';
import { EXCEPTIONS, HIDDEN_MATCHES } from './steps/exceptions';
import { LIVE_LOGS, LIVE_NEWS } from './steps/live-logs';
import { SIMULATIONS } from './steps/simulations';
import { PEOPLE } from './steps/people';
import { CASES } from './steps/cases';
import { OWN_RULES, RULE_SHELVES } from './steps/rule-book';
import { RETENTION } from './steps/retention';

const textColumns = (names: string) => names.trim().replace(/\S+/g, '"$&" VARCHAR,');
const addColumns = (names: string) =>
  names.replace(/\S+/g, 'ALTER TABLE events ADD COLUMN "$&" VARCHAR;');

const FIRST_COMMON_NAMES = `
  host.name event.code event.provider event.category event.action event.outcome winlog.channel
  winlog.logon.id winlog.logon.type user.name user.domain user.id user.target.name
  user.target.domain user.target.id process.entity_id process.pid process.name
  process.executable process.command_line process.hash.md5 process.hash.sha1
  process.hash.sha256 process.parent.entity_id process.parent.pid process.parent.name
  process.parent.executable process.parent.command_line process.target.entity_id
  process.target.pid process.target.executable file.path file.name file.hash.md5
  file.hash.sha1 file.hash.sha256 registry.path registry.data.strings service.name task.name
  group.name source.ip source.port source.domain destination.ip destination.port
  destination.domain network.transport network.direction dns.question.name url.full url.domain
`;
const FIRST_COMMON_COLUMNS = textColumns(FIRST_COMMON_NAMES);
const FIRST_COMMON_LIST = `[${FIRST_COMMON_NAMES.trim().replace(/\S+/g, '"$&",')}]`;

/** Adds what hunts read: each event's `words`, and the names of the fields that each source has. */
const FOR_HUNTS = `
  CREATE TABLE field_names AS
    SELECT DISTINCT source, unnest(names) AS name FROM (
      SELECT DISTINCT source, json_keys(fields)
        || list_filter(string_split('${FIRST_COMMON_NAMES.trim().replace(/\s+/g, ' ')} dns.resolved_ip', ' '),
          lambda name, place: (${FIRST_COMMON_LIST} || ["dns.resolved_ip"[1]])[place] IS NOT NULL) AS names
      FROM events JOIN sightings USING (ts, key));
  ALTER TABLE events RENAME TO earlier_events;
  CREATE TABLE events (
    ts BIGINT NOT NULL, key BIGINT NOT NULL, time VARCHAR, product VARCHAR, filled INTEGER,
    ${FIRST_COMMON_COLUMNS} "dns.resolved_ip" VARCHAR[],
    fields VARCHAR USING COMPRESSION zstd, raw VARCHAR USING COMPRESSION zstd,
    words VARCHAR USING COMPRESSION zstd
  );
  INSERT INTO events BY NAME
    SELECT *, 'X' || array_to_string(list_transform(list_distinct(
      flatten(list_transform(json_extract(fields, '$.*'), lambda own: ${valuesOfJson('own')}))
        || ${FIRST_COMMON_LIST} || coalesce("dns.resolved_ip", [])
    ), lambda value: ${folded('value')}), 'X') || 'X' AS words
    FROM earlier_events;
  DROP TABLE earlier_events`;

/** What imports write. An event is known by `ts`, in milliseconds, and `key`; `filled` counts its values. */
const logs = [
  `
  CREATE TABLE events (
    ts BIGINT NOT NULL, key BIGINT NOT NULL, time VARCHAR, product VARCHAR, filled INTEGER,
    ${FIRST_COMMON_COLUMNS} "dns.resolved_ip" VARCHAR[],
    fields VARCHAR USING COMPRESSION zstd, raw VARCHAR USING COMPRESSION zstd
  );
  CREATE TABLE sightings (ts BIGINT, key BIGINT, source BIGINT, record VARCHAR);
  CREATE TABLE sources (
    id BIGINT, path VARCHAR, stamp VARCHAR, status VARCHAR, format VARCHAR, sha256 VARCHAR,
    records BIGINT, events BIGINT, rejected BIGINT, problems VARCHAR[], notes VARCHAR[],
    firstEvent BIGINT, lastEvent BIGINT, hosts VARCHAR[], channels VARCHAR[], importedAt BIGINT
  );
  CREATE TABLE rules (
    id VARCHAR, origin VARCHAR, title VARCHAR, level VARCHAR, logic VARCHAR, digest VARCHAR,
    rule VARCHAR USING COMPRESSION zstd
  );
  CREATE TABLE matches (rule_id VARCHAR, ts BIGINT, key BIGINT, subject VARCHAR);
  CREATE TABLE unfolded (rule_id VARCHAR);
  `,
  FOR_HUNTS,
  addColumns(`event.dataset network.protocol http.request.method http.response.status_code
    user_agent.original rule.name cloud.account.id cloud.region`),
  CLUSTER,
  LIVE_LOGS,
  CORRELATIONS,
  RULE_SHELVES,
  HIDDEN_MATCHES,
  RETENTION,
];

/** What people do. It has a file of its own, so that their writes never queue behind an import. */
const work = [
  `
  CREATE TABLE settings (name VARCHAR PRIMARY KEY, value VARCHAR);
  CREATE TABLE sessions (token_hash VARCHAR, cookie_hash VARCHAR, expires_at BIGINT);
  CREATE TABLE alerts (
    id VARCHAR, rule_id VARCHAR, subject VARCHAR, name VARCHAR, level VARCHAR, score INTEGER,
    first_seen BIGINT, first_key BIGINT, last_seen BIGINT, match_count BIGINT,
    status VARCHAR DEFAULT 'new', owner_id VARCHAR, owner_name VARCHAR, version INTEGER DEFAULT 1,
    touched BOOLEAN DEFAULT false, rule_seen VARCHAR
  );
  CREATE TABLE pins (alert_id VARCHAR, rule_id VARCHAR, ts BIGINT, key BIGINT);
  CREATE TABLE former_alerts (id VARCHAR, rule_id VARCHAR, ts BIGINT, key BIGINT);
  CREATE TABLE subject_aliases (name VARCHAR, subject VARCHAR);
  CREATE TABLE lookups (id VARCHAR, indicators VARCHAR USING COMPRESSION zstd);
  CREATE SEQUENCE entry_ids;
  CREATE TABLE notes (
    id BIGINT DEFAULT nextval('entry_ids'), alert_id VARCHAR, author VARCHAR, created_at BIGINT,
    text VARCHAR
  );
  CREATE TABLE audit (
    id BIGINT DEFAULT nextval('entry_ids'), time BIGINT, actor VARCHAR, action VARCHAR,
    target VARCHAR, detail VARCHAR
  );
  `,
  LIVE_NEWS,
  PEOPLE,
  CASES,
  TRIAGE,
  OWN_RULES,
  EXCEPTIONS,
  SIMULATIONS,
];

export const MIGRATIONS = { work, logs };

/**
 * An alert that someone has touched has its matches pinned. Any other holds the unpinned matches of
 * its rule and subject within its span, so folding never has to rewrite a match.
 */
export const VIEWS = `
  CREATE VIEW memory.free_matches AS
    SELECT m.rule_id, m.ts, m.key, coalesce(a.subject, m.subject) AS subject
    FROM logs.matches m
    ANTI JOIN work.pins USING (rule_id, ts, key)
    LEFT JOIN work.subject_aliases a ON a.name = m.subject;
  CREATE VIEW memory.alert_events AS
    SELECT alert_id, rule_id, ts, key FROM work.pins
    UNION ALL
    SELECT a.id, m.rule_id, m.ts, m.key
    FROM work.alerts a
    JOIN memory.free_matches m
      ON m.rule_id = a.rule_id AND m.subject = a.subject AND m.ts BETWEEN a.first_seen AND a.last_seen
    WHERE NOT a.touched;
`;
