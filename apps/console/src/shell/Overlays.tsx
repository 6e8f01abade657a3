import { Boundary } from '#services/errors/Boundary';
import { lazyPart } from '#services/loading/on-demand';
import { useOverlays } from './overlay-state';
import styles from './Shell.module.css';

const LanguagePanel = lazyPart(
  async () => (await import('./language/LanguagePanel')).LanguagePanel,
  'header',
);
const ModulePanel = lazyPart(async () => (await import('./modules/ModulePanel')).ModulePanel);
const SupportDialog = lazyPart(
  async () => (await import('./support/SupportDialog')).SupportDialog,
  'support',
);
const OptInDialog = lazyPart(
  async () => (await import('./search/OptInDialog')).OptInDialog,
  'header',
);
const HandOffDialog = lazyPart(
  async () => (await import('./sso/HandOffDialog')).HandOffDialog,
  'header',
);

/** The shell's own side panels and dialogs. */
export function Overlays() {
  const { panel, support, searchOptIn, handOffFailure } = useOverlays();
  return (
    <>
      <div className={styles.panel}>
        <Boundary resetKey={panel}>
          {panel === 'language' ? (
            <LanguagePanel />
          ) : (
            panel && <ModulePanel key={panel} slot={panel} />
          )}
        </Boundary>
      </div>
      <Boundary>
        {searchOptIn && <OptInDialog />}
        {support && <SupportDialog />}
        {handOffFailure && <HandOffDialog failure={handOffFailure} />}
      </Boundary>
    </>
  );
}
