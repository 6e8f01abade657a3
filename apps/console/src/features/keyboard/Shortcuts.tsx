import { useHasExtension } from '#services/account/account';
import { setSingleKeys, useSingleKeys } from '#services/preferences/shortcuts';
import { Kbd } from '@parapet/ui/content/Kbd';
import { Modal } from '@parapet/ui/layers/Modal';
import { Stack } from '@parapet/ui/layout/Stack';
import { Switch } from '@parapet/ui/controls/Switch';
import { useTranslation } from 'react-i18next';
import styles from './keyboard.module.css';

const IN_QUEUE = [
  ['preview', 'p'],
  ['verdict', 't', 'b', 'f', 'd'],
  ['reason', 'r'],
  ['take', 'a'],
  ['select', 'x'],
  ['undo', 'u'],
] as const;

export function Shortcuts({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation(['keyboard', 'common']);
  const { isOn } = useSingleKeys();
  const shortcuts = [
    ['search', '/'],
    ['palette', navigator.userAgent.includes('Mac') ? '⌘' : t('shortcuts.ctrl'), 'K'],
    ['next', 'j'],
    ['previous', 'k'],
    ['open', 'Enter'],
    ['toDrawer', 'Tab'],
    ['close', 'Esc'],
    ['help', '?'],
    ...(useHasExtension('triage') ? IN_QUEUE : []),
  ] as const;

  return (
    <Modal
      title={t('shortcuts.title')}
      width={480}
      closeLabel={t('common:close')}
      onClose={onClose}
    >
      <Stack gap={16}>
        <dl className={styles.shortcuts}>
          {shortcuts.map(([name, ...keys]) => (
            <div key={name}>
              <dt>{t(`shortcuts.${name}`)}</dt>
              <dd>
                {keys.map((key) => (
                  <Kbd key={key}>{key}</Kbd>
                ))}
              </dd>
            </div>
          ))}
        </dl>
        <Switch
          label={t('shortcuts.singleKeys')}
          checked={isOn}
          onChange={() => setSingleKeys(!isOn)}
        />
      </Stack>
    </Modal>
  );
}
