import type { Schemas } from '@parapet/api-contract';
import ipaddr from 'ipaddr.js';
import { keyOf, namedAs, type Account, type Named, type Relative, type Scene } from './scene';

export type ClueKind = 'record' | 'process' | 'session' | 'indicator' | 'user' | 'host';

/** Something in a scene that another alert may share. */
export interface Clue extends Partial<Named> {
  kind: ClueKind;
  key: string;
  scene: Scene;
  /** It says who or what acted, and not only where or on what. */
  acts?: boolean;
  /** For a process: how many generations above the one that acted. */
  depth?: number;
  relative?: Relative;
  /** The operating system's own, and so the same for all that it does. */
  isBuiltIn?: boolean;
}

/** SYSTEM and the two service accounts, by SID or by their authority, which Windows translates. */
const BUILT_IN = /^(?:S-1-5-(?:7|18|19|20)|NT[ -].*|.* NT)$/i;
/** Windows gives these accounts' sessions the same ids at every start. */
const FIXED_LOGON_ID = /^0x3e[3-7]$/i;
/** What lies here came with the system or was installed, so sharing it shows nothing. */
const INSTALLED =
  /^(?:[a-z]:\\(?:program files[^\\]*\\|windows\\(?:[^\\]+$|(?:system32|syswow64|winsxs|microsoft\.net)\\))|\/(?:usr\/|s?bin\/))/i;

export const isInstalled = (path: string) => INSTALLED.test(path);

/** A file is known by its name: it keeps that from host to host, and most records give no hash. */
export function fileClue(ref: Schemas['ObjectRef'] | undefined, path?: string): Named[] {
  if (!ref || !path || isInstalled(path)) return [];
  const name = path.split(/[\\/]/).at(-1);
  return name ? [namedAs({ ...ref, name })] : [];
}

const OWN_NETWORK = ['private', 'uniqueLocal', 'carrierGradeNat'];
const NO_MACHINE = ['loopback', 'unspecified', 'broadcast', 'multicast', 'linkLocal'];

/** An address of the company's own network stands for a machine, and one outside is an indicator. */
export function roleOfAddress(address: string) {
  const range = ipaddr.isValid(address) ? ipaddr.process(address).range() : 'unspecified';
  if (NO_MACHINE.includes(range)) return undefined;
  return OWN_NETWORK.includes(range) ? 'host' : 'indicator';
}

const kindOf = ({ ref: { kind, id } }: Named) =>
  kind === 'ip' ? roleOfAddress(id) : kind === 'host' ? kind : 'indicator';

export const indicatorKey = (ref: Schemas['ObjectRef']) =>
  ref.kind === 'file' ? `file:${ref.name.toLowerCase()}` : keyOf(ref);

export function cluesOf(scene: Scene): Clue[] {
  const { eventId, host, source, destination, user, targetUser, logonId, lineage } = scene;
  function thing(named: Named | undefined, acts = false): Clue[] {
    const kind = named && kindOf(named);
    return kind ? [{ ...named, kind, key: indicatorKey(named.ref), scene, acts }] : [];
  }
  function account(named: Account | undefined, acts: boolean): Clue[] {
    if (named?.ref.kind !== 'user') return [];
    const isBuiltIn = BUILT_IN.test(named.authority ?? '');
    return [{ ...named, kind: 'user', key: keyOf(named.ref), scene, acts, isBuiltIn }];
  }
  const session = host && user && logonId && !FIXED_LOGON_ID.test(logonId);
  return [
    ...(eventId ? [{ kind: 'record', key: `record:${eventId}`, scene } as const] : []),
    ...lineage.map((relative, depth): Clue => {
      const { ref } = relative;
      return { kind: 'process', key: keyOf(ref), ref, scene, acts: true, depth, relative };
    }),
    ...(session
      ? account(user, true).map((clue): Clue => {
          return { ...clue, kind: 'session', key: `session:${host.ref.id}:${logonId}:${clue.key}` };
        })
      : []),
    ...account(user, true),
    ...account(targetUser, false),
    ...thing(host),
    ...thing(source, source?.ref.id !== host?.ref.id),
    ...thing(destination),
    ...scene.indicators.flatMap((named) => thing(named)),
  ];
}
