import { fail, succeed, type Result } from '../../../common/result.ts';

/** The longer side, in pixels. A blurred code reads better enlarged, and a photo of a screen reduced. */
const SIZES = [1280, 1920, 800, 640];

function scaled(bitmap: ImageBitmap, size: number): HTMLCanvasElement {
  const { width, height } = bitmap;
  const scale = size / Math.max(width, height);
  const canvas = document.createElement('canvas');
  [canvas.width, canvas.height] = [Math.ceil(width * scale), Math.ceil(height * scale)];
  canvas.getContext('2d')?.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  return canvas;
}

/** The text of the QR code in a picture. */
export async function readPicture(picture: Blob): Promise<Result<string, 'noCode' | 'notLoaded'>> {
  const bitmap = await createImageBitmap(picture).catch(() => undefined);
  if (!bitmap) return fail('noCode');
  for (const size of SIZES) {
    try {
      const { default: QrScanner } = await import('qr-scanner');
      const options = { returnDetailedScanResult: true } as const;
      const { data } = await QrScanner.scanImage(scaled(bitmap, size), options);
      if (data) return succeed(data);
    } catch (error) {
      // The scanner reports on a picture in plain strings. It loads its decoder only when it scans.
      if (error instanceof Error) return fail('notLoaded');
    }
  }
  return fail('noCode');
}
