import type { EChartsOption } from 'echarts';
import type { EChartsType } from 'echarts/core';
import { useEffect, useRef, useState, type MouseEvent } from 'react';
import { useShownTheme } from '../theme/useShownTheme';
import styles from './Chart.module.css';
import { paletteOf, type Palette } from './palette';
import { tooltipOption, type Reading } from './tooltip';
import { useRange } from './useRange';

interface ChartProps {
  label: string;
  height: number;
  option: (palette: Palette) => EChartsOption;
  /** Where each datum lies on the horizontal axis. */
  positions: number[];
  reading: (index: number) => Reading | undefined;
  onSelect?: (index: number) => void;
  /** In place of `onSelect`, for evenly spaced data. A click is a range of one. */
  onRange?: (first: number, last: number) => void;
}

function useEngine() {
  const host = useRef<HTMLDivElement>(null);
  const [chart, setChart] = useState<EChartsType>();
  const [failure, setFailure] = useState<unknown>();

  useEffect(() => {
    let live = true;
    let instance: EChartsType | undefined;
    const observer = new ResizeObserver(() => {
      // It also reports the first size, at which the chart has just been drawn.
      const { clientWidth, clientHeight } = host.current ?? {};
      if (instance?.getWidth() !== clientWidth || instance?.getHeight() !== clientHeight)
        instance?.resize();
    });
    import('./engine').then(({ init }) => {
      if (!live || !host.current) return;
      instance = init(host.current, null, { renderer: 'svg' });
      observer.observe(host.current);
      setChart(instance);
    }, setFailure);
    return () => {
      live = false;
      observer.disconnect();
      instance?.dispose();
    };
  }, []);

  // Hands a failed download to the nearest error boundary.
  if (failure) throw failure;
  return { host, chart };
}

export function Chart({
  label,
  height,
  option,
  positions,
  reading,
  onSelect,
  onRange,
}: ChartProps) {
  const { host, chart } = useEngine();
  const theme = useShownTheme();
  const [cursor, setCursor] = useState(Infinity);
  const current = Math.min(cursor, positions.length - 1);

  const drawn = useRef({ picture: '', reading });

  useEffect(() => {
    drawn.current.reading = reading;
    if (!chart || chart.isDisposed()) return;
    const wanted = option(paletteOf(theme));
    // Most renders are the page's, such as a sort, and leave the picture as it is.
    const picture = JSON.stringify([chart.id, theme, wanted]);
    if (picture === drawn.current.picture) return;
    drawn.current.picture = picture;
    const textStyle = { fontFamily: getComputedStyle(chart.getDom()).fontFamily };
    const tooltip = tooltipOption((index) => drawn.current.reading(index));
    chart.setOption(
      { animation: false, textStyle, tooltip, ...wanted },
      { replaceMerge: 'series' },
    );
  }, [chart, option, reading, theme]);

  function indexAt(pixels: number) {
    const x = chart?.convertFromPixel({ xAxisIndex: 0 }, pixels) ?? 0;
    const distances = positions.map((position) => Math.abs(position - x));
    return distances.indexOf(Math.min(...distances));
  }

  function selectNearest({ clientX, currentTarget }: MouseEvent) {
    if (!chart || positions.length === 0) return;
    onSelect?.(indexAt(clientX - currentTarget.getBoundingClientRect().left));
  }

  function xOf(index: number) {
    const [first = 0, second = 0] = [0, 1].map((at) =>
      chart?.convertToPixel({ xAxisIndex: 0 }, at),
    );
    return first + index * (second - first);
  }

  const range = useRange({
    indexAt,
    xOf,
    cursor: current,
    onRange: (...ends) => onRange?.(...ends),
  });

  function moveCursor(index: number) {
    setCursor(index);
    chart?.dispatchAction({ type: 'showTip', seriesIndex: 0, dataIndex: index });
  }

  const spoken = reading(current);
  return (
    <div className={styles.chart} style={{ height }} data-selectable={(onSelect ?? onRange) && ''}>
      <div
        role="presentation"
        onClick={onSelect && selectNearest}
        {...(onRange && chart && range.pointerProps)}
      >
        <div
          ref={host}
          role="img"
          aria-label={label}
          aria-busy={!chart}
          className={styles.canvas}
        />
      </div>
      {range.band && <div className={styles.band} style={range.band} />}
      {/* The keyboard's way through the data: arrows move, Enter selects. */}
      {spoken && (
        <input
          type="range"
          className={styles.cursor}
          aria-label={label}
          max={positions.length - 1}
          value={current}
          aria-valuetext={[
            spoken.title,
            ...spoken.rows.map((row) => `${row.label ?? ''} ${row.value}`.trim()),
          ].join(', ')}
          onFocus={() => moveCursor(current)}
          onChange={(event) => moveCursor(event.target.valueAsNumber)}
          onBlur={() => chart?.dispatchAction({ type: 'hideTip' })}
          onKeyDown={
            onRange ? range.onKeyDown : (event) => event.key === 'Enter' && onSelect?.(current)
          }
        />
      )}
    </div>
  );
}
