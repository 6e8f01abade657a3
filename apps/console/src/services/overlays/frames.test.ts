import { expect, test } from 'vitest';
import { closeFrame, openFrameModal, useFrame } from './frames';

test('a frame modal is 832 by 512 unless told otherwise', () => {
  const page = { url: '/ui/page', title: 'Page' };
  openFrameModal(page);
  expect(useFrame.getState().frame?.size).toEqual({ width: 832, height: 512 });
  openFrameModal({ ...page, width: 1512, height: 420 });
  expect(useFrame.getState().frame?.size).toEqual({ width: 1512, height: 420 });
  closeFrame();
  expect(useFrame.getState().frame).toBeUndefined();
});
