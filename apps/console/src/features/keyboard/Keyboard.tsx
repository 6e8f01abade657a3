import { Boundary } from '#services/errors/Boundary';
import { TrailHandover } from '#services/handover/lazy-trail-handover';
import { lazyPart } from '#services/loading/on-demand';
import { isModalOpen, useSingleKey } from '#services/preferences/shortcuts';
import { useState } from 'react';
import { useHotkeys } from 'react-hotkeys-hook';
import type { Overlay } from './commands';
import { useRememberObjects } from './recent-objects';
import { useRowKeys } from './useRowKeys';

const Palette = lazyPart(async () => (await import('./Palette')).Palette, 'keyboard');
const Shortcuts = lazyPart(async () => (await import('./Shortcuts')).Shortcuts, 'keyboard');

/** The shortcuts that work on every page, and the dialogs that they open. */
export function Keyboard() {
  const [shown, show] = useState<Overlay>();
  const close = () => show(undefined);
  useRowKeys();
  useRememberObjects();
  useSingleKey('?', () => show('shortcuts'));
  useHotkeys(
    ['ctrl+k', 'meta+k'],
    () => {
      if (shown === 'palette') close();
      else if (!isModalOpen()) show('palette');
    },
    { enableOnFormTags: true, preventDefault: true },
  );

  return (
    <Boundary resetKey={shown}>
      {shown === 'palette' && <Palette show={show} />}
      {shown === 'shortcuts' && <Shortcuts onClose={close} />}
      {shown === 'handover' && <TrailHandover onClose={close} />}
    </Boundary>
  );
}
