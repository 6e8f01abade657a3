import { useFormat } from '#services/time/useFormat';

export const Day = ({ time }: { time: number | null | undefined }) => useFormat().date(time);
