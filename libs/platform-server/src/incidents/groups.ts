import type { Link } from './ties';

export interface Group {
  alertIds: string[];
  /** One fewer than its alerts: the reason why each is there. */
  links: Link[];
}

/** Alerts, as links join them. */
export class Groups {
  readonly #byAlert = new Map<string, Group>();

  of(alertId: string) {
    const group = this.#byAlert.get(alertId) ?? { alertIds: [alertId], links: [] };
    this.#byAlert.set(alertId, group);
    return group;
  }

  /** Says whether it joined two groups. It does not if they would have more than `most` alerts. */
  join(link: Link, most = Infinity) {
    const [one, other] = [this.of(link.from.alertId), this.of(link.to.alertId)];
    if (one === other || one.alertIds.length + other.alertIds.length > most) return false;
    const [large, small] =
      one.alertIds.length < other.alertIds.length ? [other, one] : [one, other];
    large.alertIds.push(...small.alertIds);
    large.links.push(...small.links, link);
    for (const id of small.alertIds) this.#byAlert.set(id, large);
    return true;
  }

  get all() {
    return [...new Set(this.#byAlert.values())].filter(({ links }) => links.length > 0);
  }
}
