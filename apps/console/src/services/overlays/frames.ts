import { create } from 'zustand';

interface FramedPage {
  url: string;
  title: string;
  /** Gets the `type` of each message that the page posts from an allowed origin. */
  onMessage?: (type: string) => void;
}

export interface OpenFrame extends FramedPage {
  /** Absent for the full screen. */
  size?: { width: number; height: number };
}

export const useFrame = create<{ frame?: OpenFrame }>(() => ({}));

export function openFrameModal({
  width = 832,
  height = 512,
  ...page
}: FramedPage & { width?: number; height?: number }): void {
  useFrame.setState({ frame: { ...page, size: { width, height } } });
}

export const openFullScreenFrame = (frame: FramedPage) => useFrame.setState({ frame });

export const closeFrame = () => useFrame.setState({ frame: undefined });
