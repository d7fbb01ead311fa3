import { expect } from '@playwright/test';

/** Plans a lesson with these answers, and stops on its page. */
export async function planLesson(
  page,
  { equipment, students, isFirstTime = false, fill = async () => {} },
) {
  await page.getByRole('radio', { name: equipment }).check();
  await page.getByRole('checkbox', { name: 'first time' }).setChecked(isFirstTime);
  await page.getByRole('spinbutton', { name: 'Students' }).fill(String(students));
  await page.getByRole('textbox', { name: 'Class', exact: true }).fill('2B');
  await fill();
  await page.getByRole('button', { name: 'Create the lesson' }).click();
  await expect(page.getByRole('heading', { name: '2B', level: 1 })).toBeVisible();
}

export async function downloadBy(button) {
  const [download] = await Promise.all([button.page().waitForEvent('download'), button.click()]);
  return download.path();
}

export async function uploadBy(button, files) {
  const [chooser] = await Promise.all([button.page().waitForEvent('filechooser'), button.click()]);
  await chooser.setFiles(files);
}

/** What a poor webcam makes of an element: 640×480, tilted, blurred, washed out, as JPEG. */
export async function photograph(element) {
  const sharp = (await element.screenshot()).toString('base64');
  const url = await element.evaluate(async (_, png) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
    await image.decode();
    const canvas = Object.assign(document.createElement('canvas'), { width: 640, height: 480 });
    const context = canvas.getContext('2d');
    context.fillStyle = '#776';
    context.fillRect(0, 0, 640, 480);
    context.filter = 'blur(1.2px) contrast(0.6)';
    context.translate(330, 240);
    context.rotate(0.06);
    context.drawImage(image, -220, -220, 440, 440);
    return canvas.toDataURL('image/jpeg', 0.6);
  }, sharp);
  return {
    name: 'photo.jpg',
    mimeType: 'image/jpeg',
    buffer: Buffer.from(url.split(',')[1], 'base64'),
  };
}
