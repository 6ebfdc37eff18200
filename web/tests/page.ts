import { expect, test as base } from '@playwright/test';

/** Fails any test in which the page throws, or asks for anything outside its own folder. */
export const test = base.extend({
  page: async ({ page, baseURL }, use) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('request', (request) => request.url().startsWith(baseURL) || faults.push(request.url()));
    await use(page);
    expect(faults).toEqual([]);
  },
});

export const cells = (page) => page.getByRole('group', { name: 'Board' }).getByRole('button');
export const marked = (page) => page.getByRole('button', { name: /, press / });
export const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
export const headline = (page) => page.getByRole('status').getByRole('heading');

export async function galleryNames(page) {
  await button(page, /Change puzzle/).click();
  await expect(page.locator('.gallery button')).toHaveCount(16);
  const names = await page.locator('.gallery button').allTextContents();
  await button(page, 'Close').click();
  return names;
}

export async function pick(page, name) {
  await button(page, /Change puzzle/).click();
  await page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
}

export async function paste(page, text) {
  await button(page, 'Paste').click();
  await page.getByRole('dialog').getByRole('textbox').first().fill(text);
  await button(page, 'Open').click();
}

export async function set(page, name, value) {
  await page.getByRole('spinbutton', { name }).fill(String(value));
  await page.keyboard.press('Tab');
}

/** Taps each cell as often as its digit says. */
export async function tapAll(page, digits) {
  for (const [index, digit] of [...digits.replaceAll('/', '')].entries()) {
    for (let tap = 0; tap < Number(digit); tap++) await cells(page).nth(index).click();
  }
}
