/** The Elastic Common Schema names that every source is mapped to. A store keeps each as a column. */
export const COMMON_FIELDS = [
  'host.name',
  'event.code',
  'event.provider',
  'event.category',
  'event.action',
  'event.outcome',
  'winlog.channel',
  'winlog.logon.id',
  'winlog.logon.type',
  'user.name',
  'user.domain',
  'user.id',
  'user.target.name',
  'user.target.domain',
  'user.target.id',
  'process.entity_id',
  'process.pid',
  'process.name',
  'process.executable',
  'process.command_line',
  'process.hash.md5',
  'process.hash.sha1',
  'process.hash.sha256',
  'process.parent.entity_id',
  'process.parent.pid',
  'process.parent.name',
  'process.parent.executable',
  'process.parent.command_line',
  'process.target.entity_id',
  'process.target.pid',
  'process.target.executable',
  'file.path',
  'file.name',
  'file.hash.md5',
  'file.hash.sha1',
  'file.hash.sha256',
  'registry.path',
  'registry.data.strings',
  'service.name',
  'task.name',
  'group.name',
  'source.ip',
  'source.port',
  'source.domain',
  'destination.ip',
  'destination.port',
  'destination.domain',
  'network.transport',
  'network.direction',
  'dns.question.name',
  'url.full',
  'url.domain',
  'event.dataset',
  'network.protocol',
  'http.request.method',
  'http.response.status_code',
  'user_agent.original',
  'rule.name',
  'cloud.account.id',
  'cloud.region',
] as const;

/** Those that hold several values. */
export const COMMON_LISTS = ['dns.resolved_ip'] as const;

export const COMMON_NAMES = [...COMMON_FIELDS, ...COMMON_LISTS] as const;

export type CommonField = (typeof COMMON_FIELDS)[number];
export type CommonList = (typeof COMMON_LISTS)[number];

/** A field that the event does not give, or gives as a dash, is absent. */
export type CommonFields = Partial<Record<CommonField, string> & Record<CommonList, string[]>>;
