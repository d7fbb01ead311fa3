/** The longer side, in pixels. A blurred code reads better enlarged, and a photo of a screen reduced. */
const SIZES = [1280, 1920, 800, 640];

/** The text of the QR code in a picture, if one can be read. */
export async function readPicture(picture: Blob): Promise<string | undefined> {
  const { default: QrScanner } = await import('qr-scanner');
  const bitmap = await createImageBitmap(picture).catch(() => undefined);
  if (!bitmap) return undefined;
  const { width, height } = bitmap;
  for (const size of SIZES) {
    const scale = size / Math.max(width, height);
    const canvas = document.createElement('canvas');
    [canvas.width, canvas.height] = [Math.ceil(width * scale), Math.ceil(height * scale)];
    canvas.getContext('2d')?.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
    const found = await QrScanner.scanImage(canvas, { returnDetailedScanResult: true }).catch(
      () => undefined,
    );
    if (found?.data) return found.data;
  }
  return undefined;
}
