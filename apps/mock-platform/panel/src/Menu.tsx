import { Logo } from '@parapet/ui/content/Logo';
import { BookOpen, Clapperboard, Globe } from 'lucide-react';
import type { WorldInfo } from '../../src/control/types';
import { SCENARIOS_LINK, worldLink } from './location';
import styles from './Menu.module.css';

/** A test run can leave a thousand worlds behind. */
const NEWEST_SHOWN = 50;

export function Menu({ worlds, shownId }: { worlds: WorldInfo[]; shownId?: string }) {
  const listed = worlds
    .toReversed()
    .filter(({ id, current }, index) => index < NEWEST_SHOWN || current || id === shownId);
  const unlisted = worlds.length - listed.length;
  return (
    <nav className={styles.menu} aria-label="Control panel">
      <div className={styles.brand}>
        <Logo />
        <span className={styles.tag}>Mock</span>
      </div>
      <a className={styles.link} href={SCENARIOS_LINK} aria-current={shownId ? undefined : 'page'}>
        <Clapperboard size={16} aria-hidden />
        Scenarios
      </a>
      <p id="worlds" className={styles.heading}>
        Worlds
      </p>
      <ul className={styles.worlds} aria-labelledby="worlds">
        {listed.map(({ id, scenario, current }) => (
          <li key={id}>
            <a
              className={styles.link}
              href={worldLink(id)}
              aria-current={id === shownId ? 'page' : undefined}
            >
              <Globe size={16} aria-hidden />
              <span className={styles.name}>
                {scenario}
                <small>
                  {id.replace(/^([\da-f]{8})[\da-f]+$/, '$1')}
                  {current && ' · this browser'}
                </small>
              </span>
            </a>
          </li>
        ))}
        {unlisted > 0 && <li className={styles.heading}>{unlisted} older ones</li>}
      </ul>
      <a className={styles.link} href="/__mock/docs">
        <BookOpen size={16} aria-hidden />
        API reference
      </a>
    </nav>
  );
}
