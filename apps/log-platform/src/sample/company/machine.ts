import type { WindowsRecord } from '@parapet/logs/write/record';
import type { Clock } from '../clock';
import { guidOf, hexOf, type Random } from '../random';
import { accounts, dnsDomain, type Account } from './accounts';
import { programs, type Program } from './programs';

export interface Source {
  provider: string;
  channel: string;
}

export interface Peer {
  dnsName: string;
  address: string;
}

export interface Session {
  machine: Machine;
  account: Account;
  id: string;
  guid: string;
  integrity: 'Medium' | 'High' | 'System';
}

export interface Process {
  machine: Machine;
  session: Session;
  program: Program;
  commandLine: string;
  pid: number;
  guid: string;
}

export interface Setup {
  name: string;
  address: string;
  sysmon: boolean;
  /** Whether the Security log records each launch, as event 4688. */
  auditsLaunches: boolean;
}

/** Every machine has been running since before the logs begin. */
const bootTime = Date.parse('2026-11-12T03:20:00Z');

/** One fictional computer: it hands out ids, and keeps what it has logged. */
export class Machine implements Peer {
  readonly records: Omit<WindowsRecord, 'recordId'>[] = [];
  readonly name: string;
  readonly dnsName: string;
  readonly address: string;
  readonly system: Session;
  readonly services: Process;
  readonly lsass: Process;
  readonly scheduler: Process;
  private readonly pids = new Set<number>();

  constructor(
    readonly setup: Setup,
    readonly clock: Clock,
    readonly random: Random,
  ) {
    this.name = setup.name;
    this.dnsName = `${setup.name}.${dnsDomain}`;
    this.address = setup.address;
    this.system = { ...this.newSession(accounts.system, 'System'), id: '0x3e7' };
    this.services = this.newProcess(this.system, programs.services);
    this.lsass = this.newProcess(this.system, programs.lsass);
    this.scheduler = this.newProcess(this.system, programs.svchost, '-k netsvcs -p -s Schedule');
  }

  log(source: Source, eventId: number, data: Record<string, string>, time = this.clock.tick()) {
    this.records.push({ ...source, eventId, computer: this.dnsName, time, data });
  }

  newSession(account: Account, integrity: Session['integrity']): Session {
    const id = `0x${(this.clock.now - bootTime).toString(16)}`;
    return { machine: this, account, id, guid: this.guid(`logon ${id}`), integrity };
  }

  /** A process whose launch is not logged. */
  newProcess(session: Session, program: Program, args = ''): Process {
    const path = program.image.includes(' ') ? `"${program.image}"` : program.image;
    const commandLine = `${path} ${args}`.trim();
    let pid = this.random.int(150, 4000) * 4;
    while (this.pids.has(pid)) pid += 4;
    this.pids.add(pid);
    return { machine: this, session, program, commandLine, pid, guid: this.guid(`process ${pid}`) };
  }

  clientPort() {
    return String(this.random.int(49_152, 65_535));
  }

  /** Sysmon's GUIDs all begin with the machine's own. */
  private guid(key: string) {
    return `{${hexOf(this.name, 8).toUpperCase()}${guidOf(this.name + key).slice(9)}`;
  }
}
