import { IconButton } from '@parapet/ui/controls/IconButton';
import { Modal } from '@parapet/ui/layers/Modal';
import { Muted } from '@parapet/ui/content/Muted';
import { clsx } from 'clsx';
import { Maximize, RotateCcw, ZoomIn, ZoomOut } from 'lucide-react';
import { useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { TransformComponent, TransformWrapper } from 'react-zoom-pan-pinch';
import styles from './AttackPath.module.css';
import { Drawing, type DrawingProps } from './Drawing';

const ZOOM_STEP = 0.1;
const FILL = { width: '100%', height: '100%' };

function Viewer({ onFullScreen, ...drawing }: DrawingProps & { onFullScreen?: () => void }) {
  const { t } = useTranslation('simulator');
  const helpId = useId();
  return (
    <TransformWrapper
      minScale={2 * ZOOM_STEP}
      maxScale={4}
      limitToBounds={false}
      disablePadding
      // In the form, the wheel scrolls the page.
      wheel={{ disabled: onFullScreen !== undefined }}
      panning={{ velocityDisabled: true }}
      doubleClick={{ disabled: true }}
      keyboard={{ disabled: false, zoomStep: ZOOM_STEP, panStep: 40, animationTime: 0 }}
    >
      {({ zoomIn, zoomOut, resetTransform }) => (
        <div className={clsx(styles.viewer, !onFullScreen && styles.full)}>
          <TransformComponent
            wrapperClass={styles.canvas}
            wrapperStyle={FILL}
            contentStyle={FILL}
            wrapperProps={{
              role: 'group',
              'aria-label': t('path.canvas'),
              'aria-describedby': helpId,
            }}
          >
            <Drawing {...drawing} />
          </TransformComponent>
          <div className={styles.tools}>
            <span id={helpId} className={styles.help}>
              <Muted small>{t('path.help')}</Muted>
            </span>
            <IconButton
              size="small"
              icon={ZoomIn}
              label={t('path.zoomIn')}
              onClick={() => void zoomIn(ZOOM_STEP, 0)}
            />
            <IconButton
              size="small"
              icon={ZoomOut}
              label={t('path.zoomOut')}
              onClick={() => void zoomOut(ZOOM_STEP, 0)}
            />
            <IconButton
              size="small"
              icon={RotateCcw}
              label={t('path.reset')}
              onClick={() => void resetTransform(0)}
            />
            {onFullScreen && (
              <IconButton
                size="small"
                icon={Maximize}
                label={t('path.fullScreen')}
                onClick={onFullScreen}
              />
            )}
          </div>
        </div>
      )}
    </TransformWrapper>
  );
}

export function AttackPath(drawing: DrawingProps) {
  const { t } = useTranslation(['simulator', 'common']);
  const [fullScreen, setFullScreen] = useState(false);
  return (
    <>
      <Viewer {...drawing} onFullScreen={() => setFullScreen(true)} />
      {fullScreen && (
        <Modal
          fullScreen
          title={t('path.title')}
          closeLabel={t('common:close')}
          onClose={() => setFullScreen(false)}
        >
          <Viewer {...drawing} />
        </Modal>
      )}
    </>
  );
}
