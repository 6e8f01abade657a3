import type { Schemas } from '@parapet/api-contract';
import type { Shape } from './details/describe';
import type { Entry, Kind } from './entries';

/** What any object of a world's own may state besides the fields of its shape. */
interface Extras {
  verdict?: Schemas['Verdict'];
  related?: Pick<Schemas['ObjectRef'], 'kind' | 'id'>[];
}

/** An object that a scenario or a simulation adds: its kind, and the contract's shape for that kind. */
export type OwnObject = { [K in Kind]: { kind: K } & Shape<K> & Extras }[Kind];
/** A new alert, or the fields to change in the one that has this id. */
export type GivenAlert = Partial<Schemas['Alert']> & { id: string };
export type ScenarioObject = OwnObject | ({ kind: 'alert' } & GivenAlert);

type Identity = Pick<Entry, 'id' | 'detail'> & {
  name?: string | null;
  aliases?: (string | null | undefined)[];
  seenAt?: number | null;
};

/** The field that holds the id, for the kinds that can be found in more than one way. */
export const ID_FIELDS: Partial<Record<Kind, string>> = {
  host: 'id',
  user: 'userId',
  file: 'fileSHA1',
  url: 'objectName',
  domain: 'objectName',
  ip: 'objectName',
};

/** Which of an object's fields are its id, its heading and its other names. */
export function identify(object: OwnObject): Identity {
  switch (object.kind) {
    case 'host':
      return {
        id: object.id,
        name: object.hostname,
        detail: object.os?.name ?? undefined,
        aliases: [object.hostname],
      };
    case 'user':
      return { id: object.userId, name: object.userName, aliases: [object.emailAddress] };
    case 'email':
      return {
        id: object.mailMsgId,
        name: object.mailMsgSubject?.[0],
        detail: object.mailFromAddresses?.[0],
        seenAt: object.eventTime,
      };
    case 'file':
      return {
        id: object.fileSHA1,
        name: object.fileName,
        aliases: [object.fileMD5, object.sha256],
      };
    case 'process':
      return {
        id: `${object.host?.id ?? 'unknown'}:${object.pid}`,
        name: object.name,
        detail: object.host?.name,
        seenAt: object.eventTime,
      };
    case 'url':
    case 'domain':
    case 'ip':
      return { id: object.objectName };
    case 'mobile':
      return { id: object.deviceId, name: object.basicDeviceName };
    case 'container':
      return { id: object.containerId, name: object.name };
    case 'cloud':
      return { id: object.arn, name: object.assetName };
    case 'threat':
      return { id: `${object.objectType}:${object.name}`, name: object.name };
    case 'group':
      return { id: object.payload, name: object.name };
  }
}

/** The least that the contract accepts for an object of which only a reference is known. */
export function minimalObject({ kind, id, name }: Schemas['ObjectRef']): OwnObject {
  const [head = '', second = '', third] = id.split(':');
  switch (kind) {
    case 'host':
      return { kind, id, hostname: name };
    case 'user':
      return { kind, userId: id, userName: name };
    case 'email':
      return { kind, mailMsgId: id, mailMsgSubject: [name] };
    case 'file':
      return { kind, fileSHA1: id, fileName: name };
    case 'process':
      return {
        kind,
        name,
        pid: Number(second) || 0,
        eventTime: Number(third) || undefined,
        host: { kind: 'host', id: head, name: head },
      };
    case 'url':
    case 'domain':
    case 'ip':
      return { kind, objectName: id };
    case 'mobile':
      return { kind, deviceId: id, basicDeviceName: name };
    case 'container':
      return { kind, containerId: id, name };
    case 'cloud':
      return { kind, arn: id, assetName: name };
    case 'threat':
      return { kind, name, objectType: head === 'tool' ? 'tool' : 'malware' };
    case 'group':
      return { kind, payload: id, name, items: [] };
  }
}
