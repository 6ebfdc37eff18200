import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { button, cells, headline, marked, paste, pick, test } from './page';

test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

async function expectSound(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
}

for (const colorScheme of ['light', 'dark']) {
  test(`each view fits a phone and passes axe, in ${colorScheme}`, async ({ page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    await page.goto('#board=10000/00000/00000/00000/00000&v=1');
    await expect(headline(page)).toHaveText('No solution');
    await page.getByText('Settings').click();
    await expectSound(page);
    for (const dialog of [/Change puzzle/, 'Paste', 'New puzzle']) {
      await button(page, dialog).click();
      await expect(page.getByRole('dialog')).toBeVisible();
      await expectSound(page);
      await page.keyboard.press('Escape');
    }
    await pick(page, 'Cubes or pillars');
    await cells(page).first().tap();
    await expectSound(page);
    await button(page, 'Wiring').tap();
    await expectSound(page);
    await pick(page, 'Cube');
    await expectSound(page);
    await paste(page, 'size = "159x159"\nboard = "1"');
    await expect(page.getByRole('progressbar')).toBeVisible();
    await button(page, 'Stop').tap();
    await expectSound(page);
  });
}

test('a board is entered and solved by keyboard alone', async ({ page }) => {
  await page.goto('#board=000/000/000&v=1');
  await expect(headline(page)).toHaveText('Solved');
  for (let stop = 0; stop < 6; stop++) await page.keyboard.press('Tab');
  await expect(cells(page).first()).toBeFocused();
  await page.keyboard.type('010111010');
  await expect(headline(page)).toHaveText('1 press');
  await expect(marked(page)).toHaveAccessibleName('Row 2, column 2, lit, press once');
  for (const key of ['Shift+Tab', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('status')).toContainText('Press: Row 2, column 2 × 1');
  for (const key of ['Tab', 'ArrowDown', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(headline(page)).toHaveText('Solved');
});

test.describe('in a Chinese browser', () => {
  test.use({ locale: 'zh-CN' });

  test('the page is in Chinese', async ({ page }) => {
    await page.goto('#board=011&look=cards&v=1');
    await expect(headline(page)).toHaveText('按 1 次');
    await expect(page.locator('html')).toHaveAttribute('lang', 'zh-Hans');
    await expectSound(page);
  });
});

test('the whole page is under 350 KB compressed', () => {
  const files = readdirSync('dist', { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const sizes = files.map(({ parentPath, name }) => gzipSync(readFileSync(join(parentPath, name))).length);
  expect(sizes.length).toBeGreaterThan(3);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(350_000);
});
