import { revealControls } from '@parapet/domain/events/reveal-controls';
import type { ObjectKind, Step } from '@parapet/domain/objects/trail';
import clsx from 'clsx';
import { use, type MouseEvent } from 'react';
import { createPath } from 'react-router';
import { KIND_ICONS } from './kind-icons';
import styles from './ObjectLink.module.css';
import { useOpeners } from './useTrail';
import { PrefetchDrawer } from './views';

const MONOSPACED: readonly ObjectKind[] = ['url', 'domain', 'ip', 'process'];

interface ObjectLinkProps {
  object: Step & { name?: string };
  /** Shows a long name on several lines instead of cutting it. */
  wrap?: boolean;
  /** For a name that is a hash or an address, whatever the kind. */
  mono?: boolean;
}

/** Opens an object's drawer. An indicator is never a link to the outside site itself. */
export function ObjectLink({ object, wrap, mono }: ObjectLinkProps) {
  const { kind, id, context, launch } = object;
  const name = revealControls(object.name ?? id);
  const step = { kind, id, context, launch };
  const { linkTo, open } = useOpeners();
  const prefetch = use(PrefetchDrawer);
  const Icon = KIND_ICONS[kind];

  function openAtOnce(event: MouseEvent) {
    // A clickable row around the link must not navigate as well.
    event.stopPropagation();
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    open(step);
  }

  return (
    <a
      href={createPath(linkTo(step))}
      data-object
      className={clsx(styles.link, wrap && styles.wrap)}
      title={wrap ? undefined : name}
      onPointerEnter={() => prefetch(step)}
      onFocus={() => prefetch(step)}
      onClick={openAtOnce}
    >
      <Icon size={14} aria-hidden />
      <bdi className={clsx((mono ?? MONOSPACED.includes(kind)) && styles.mono)}>{name}</bdi>
    </a>
  );
}
