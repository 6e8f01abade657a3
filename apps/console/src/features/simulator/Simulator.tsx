import { SLIDE_IDS, type SimulatorPage } from '@parapet/domain/simulations/slides';
import { CarouselControls } from '@parapet/ui/layout/CarouselControls';
import { Inline } from '@parapet/ui/layout/Inline';
import { Modal } from '@parapet/ui/layers/Modal';
import { Muted } from '@parapet/ui/content/Muted';
import { Tabs } from '@parapet/ui/layout/Tabs';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Boundary } from '#services/errors/Boundary';
import { ContainerPage } from './cloud/ContainerPage';
import { SignInPage } from './cloud/SignInPage';
import { NetworkPage } from './network/NetworkPage';
import { SensorPage } from './network/SensorPage';
import { useNetworkTask, type NetworkTask } from './network/useNetworkTask';
import { AnomalyPage } from './replay/AnomalyPage';
import { useKeptDraft } from './replay/draft';
import { ThreatActorPage } from './replay/ThreatActorPage';
import { useAppliances } from './replay/useAppliances';
import { BadOutcomes } from './runs/BadOutcomes';
import { ScriptPage } from './scripts/ScriptPage';
import { useDownloads } from './scripts/useDownloads';
import styles from './Simulator.module.css';
import { useOpenSlide } from './useOpenSlide';

const PAGE_NAMES = {
  T1003: 'script.T1003.title',
  T1007: 'script.T1007.title',
  moreScripts: 'script.more.title',
  insight: 'script.insight.title',
  sensor: 'sensor.title',
  anomaly: 'anomaly.title',
  threatActor: 'actor.title',
  network: 'network.title',
  signIn: 'signIn.title',
  container: 'container.title',
} as const;

function SimulatorDialog({ task }: { task: NetworkTask }) {
  const { t } = useTranslation(['simulator', 'common']);
  const place = useOpenSlide();
  useKeptDraft();
  // Held here, so that turning a page does not fetch again.
  const downloads = useDownloads();
  const appliances = useAppliances(place.isNetwork);

  const pages: Record<SimulatorPage, ReactNode> = {
    T1003: <ScriptPage page="T1003" downloads={downloads} />,
    T1007: <ScriptPage page="T1007" downloads={downloads} />,
    moreScripts: <ScriptPage page="more" downloads={downloads} />,
    insight: <ScriptPage page="insight" downloads={downloads} />,
    sensor: <SensorPage />,
    anomaly: <AnomalyPage appliances={appliances} />,
    threatActor: <ThreatActorPage appliances={appliances} />,
    network: <NetworkPage task={task} />,
    signIn: <SignInPage />,
    container: <ContainerPage />,
  };

  const arrows = place.count > 1 && (
    <Inline gap={12} className={styles.arrows}>
      <CarouselControls
        index={place.number - 1}
        count={place.count}
        previousLabel={t('previous')}
        nextLabel={t('next')}
        onChange={(index) => place.turnTo(index + 1)}
      />
      <Muted>{t('upNext', { name: t(PAGE_NAMES[place.next]) })}</Muted>
    </Inline>
  );

  return (
    <Modal
      flush
      title={t(`title.${place.slide}`)}
      width={992}
      height={760}
      footer={arrows}
      closeLabel={t('common:close')}
      onClose={place.close}
    >
      <div className={styles.slides}>
        <Tabs
          label={t('nav.label')}
          tabs={SLIDE_IDS.map((id) => ({ id, label: t(`nav.${id}`) }))}
          value={place.slide}
          onChange={place.showSlide}
        >
          <Boundary key={place.page}>{pages[place.page]}</Boundary>
        </Tabs>
      </div>
    </Modal>
  );
}

/** Stays after its dialog has closed, to tell how the runs end. */
export function Simulator({ isOpen }: { isOpen: boolean }) {
  const { slide, page } = useOpenSlide();
  const task = useNetworkTask(isOpen && (slide === '1' || page === 'network'));
  return isOpen ? <SimulatorDialog task={task} /> : <BadOutcomes />;
}
