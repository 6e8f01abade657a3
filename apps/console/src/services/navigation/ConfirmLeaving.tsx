import { links } from '#routes/links';
import { Button } from '@parapet/ui/controls/Button';
import { Modal } from '@parapet/ui/layers/Modal';
import { useTranslation } from 'react-i18next';
import { useBlocker, type BlockerFunction, type Path } from 'react-router';

/** The drawer, the simulator, an event's record and the period change without replacing the page. */
const BESIDE_THE_PAGE = /^(open|simulator|event|from|to)(\.|$)/;
const NEVER_HELD_BACK = [links.accessDenied(), links.logout()];

function pageAt({ pathname, search }: Path): string {
  const own = [...new URLSearchParams(search)].filter(([name]) => !BESIDE_THE_PAGE.test(name));
  return JSON.stringify([pathname, own.toSorted()]);
}

const leavesPage: BlockerFunction = ({ currentLocation, nextLocation }) =>
  pageAt(currentLocation) !== pageAt(nextLocation) &&
  !NEVER_HELD_BACK.includes(nextLocation.pathname);

/** While it is drawn, a link, Back or Forward asks before it takes unsaved changes off the screen. */
export function ConfirmLeaving({ onLeave }: { onLeave?: () => void }) {
  const { t } = useTranslation();
  const blocker = useBlocker(leavesPage);
  if (blocker.state !== 'blocked') return null;
  const footer = (
    <>
      <Button data-autofocus onClick={blocker.reset}>
        {t('unsaved.stay')}
      </Button>
      <Button
        variant="danger"
        onClick={() => {
          blocker.proceed();
          onLeave?.();
        }}
      >
        {t('unsaved.leave')}
      </Button>
    </>
  );
  return (
    <Modal
      title={t('unsaved.title')}
      width={440}
      onClose={blocker.reset}
      closeLabel={t('close')}
      footer={footer}
    >
      {t('unsaved.text')}
    </Modal>
  );
}
