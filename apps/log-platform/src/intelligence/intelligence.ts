import type { Schemas } from '@parapet/api-contract';
import { sendable, type Asked } from '@parapet/platform-server/intelligence/indicator';
import { domainsOf, Inside } from '@parapet/platform-server/intelligence/inside';
import { hostNames } from '../hosts/host-names';
import { audit } from '../workspace/audit';
import type { Database } from '../workspace/database';
import { askVirusTotal, type VirusTotal } from './virustotal';

type Report = Schemas['ExternalReport'];

export interface IntelligenceSettings extends VirusTotal {
  /** The organisation's own domains and public networks, beyond those that the logs reveal. */
  internal: string[];
}

const KEPT_SECONDS = 24 * 3600;
const MOST_KEPT = 1000;

/** Lookups at VirusTotal. A team shares each report for a day, since a free key has few. */
export class Intelligence {
  readonly #inside: Inside;
  readonly #kept = new Map<string, Report>();
  readonly #underWay = new Map<string, Promise<Report>>();

  constructor(
    private readonly db: Database,
    private readonly settings: IntelligenceSettings,
  ) {
    this.#inside = new Inside(settings.internal);
  }

  async report(given: Asked, { actor, anew }: { actor: string; anew: boolean }) {
    const ownDomains = domainsOf((await hostNames(this.db)).ids);
    const { text, ...asked } = sendable(given, this.#inside.and(ownDomains));
    const name = `${asked.type} ${asked.id}`;
    const kept = anew ? undefined : this.#kept.get(name);
    if (kept && kept.queryDate + KEPT_SECONDS > Date.now() / 1000) return kept;

    const ask = async () => {
      // First, so that nothing leaves without a record.
      await audit(this.db, { actor, action: 'Asked VirusTotal', target: text });
      const report = await askVirusTotal(this.settings, asked);
      this.#kept.delete(name);
      const [oldest = ''] = this.#kept.set(name, report).keys();
      if (this.#kept.size > MOST_KEPT) this.#kept.delete(oldest);
      return report;
    };
    const asking = this.#underWay.get(name) ?? ask().finally(() => this.#underWay.delete(name));
    this.#underWay.set(name, asking);
    return asking;
  }
}
