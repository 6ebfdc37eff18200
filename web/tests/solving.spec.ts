import { expect } from '@playwright/test';
import { button, cells, galleryNames, headline, marked, paste, pick, set, tapAll, test } from './page';

const BOARD = '01011/10000/01100/01011/01001';
const labels = (locator) => locator.evaluateAll((all) => all.map((one) => one.ariaLabel.replace(/, (lit|off)/, '')));

test('a board entered by tapping is followed to the goal, and the remaining presses stay put', async ({ page }) => {
  await page.goto('');
  await expect(marked(page).first()).toBeVisible();
  await button(page, 'Clear').click();
  await expect(headline(page)).toHaveText('Solved');
  await tapAll(page, BOARD);
  await expect(page.getByRole('status')).toContainText('11 pressesProven to be the fewest');
  await button(page, 'Follow the answer').click();
  const plan = await labels(marked(page));
  for (let left = 10; left >= 0; left--) {
    await marked(page).last().click();
    await expect(marked(page)).toHaveCount(left);
    expect(await labels(marked(page))).toEqual(plan.slice(0, left));
  }
  await expect(page.getByRole('status')).toHaveText('Solvedin 11 presses');
  await expect(button(page, /, off$/)).toHaveCount(25);
});

test('a stray press is solved again, and undo and reset go back', async ({ page }) => {
  await page.goto('#board=110/100/000&v=1');
  await button(page, 'Follow the answer').click();
  await cells(page).last().click();
  await expect(headline(page)).toHaveText('2 presses to go');
  await cells(page).nth(4).click();
  await expect(headline(page)).toHaveText('3 presses to go');
  await button(page, 'Undo').click();
  await expect(headline(page)).toHaveText('2 presses to go');
  await button(page, 'Reset').click();
  await expect(headline(page)).toHaveText('1 press');
});

test('five cubes wired by tapping take 6 presses', async ({ page }) => {
  await page.goto('');
  await page.getByText('Settings').click();
  await set(page, 'Height', 1);
  await set(page, 'States', 4);
  await button(page, 'Clear').click();
  await tapAll(page, '30212');
  await page.getByLabel('A press changes').selectOption('wired');
  // From the plus pattern's AB, ABC, BCD, CDE and DE. Three more taps take a step of 1 back to none.
  for (const [index, taps] of ['03100', '00000', '13031', '00000', '00130'].entries()) {
    await button(page, new RegExp(`^Button ${index + 1}`)).click();
    await tapAll(page, taps);
  }
  await expect(page.locator('.moves small')).toHaveText(['A C', 'A B C', 'A C E', 'C D E', 'C E']);
  await expect(headline(page)).toHaveText('6 presses');
  await button(page, 'Follow the answer').click();
  for (const next of [
    '5 presses to go',
    '4 presses to go',
    '3 presses to go',
    '2 presses to go',
    '1 press to go',
    'Solved',
  ]) {
    await button(page, /×/).first().click();
    await expect(headline(page)).toHaveText(next);
  }
  await expect(button(page, /^Cell ., 0$/)).toHaveCount(5);
});

test('buttons can be added, named and removed, and a step can go backwards', async ({ page }) => {
  await page.goto('#states=4&board=10&move=2&v=1');
  await expect(headline(page)).toHaveText('No solution');
  await button(page, 'Wiring').click();
  await button(page, 'Add a button').click();
  await expect(button(page, /^Button 2/)).toHaveAttribute('aria-pressed', 'true');
  await page.getByLabel('Name').fill('left');
  await cells(page)
    .first()
    .click({ modifiers: ['Shift'] });
  await expect(button(page, 'left A−1')).toBeVisible();
  await expect(headline(page)).toHaveText('1 press');
  await button(page, 'Remove').click();
  await expect(headline(page)).toHaveText('No solution');
});

test('an unsolvable board shows why, and which cells may be mistyped', async ({ page }) => {
  await page.goto('#board=10000&look=cards&v=1');
  await expect(headline(page)).toHaveText('No solution');
  await expect(page.getByText('an odd number of them are “face down”, and in the goal an even number')).toBeVisible();
  expect((await labels(button(page, /outlined.*may be mistyped/))).map((label) => label[5])).toEqual([...'1245']);
  await button(page, 'Cell 2 → face down').click();
  await expect(headline(page)).toHaveText('1 press');
});

test('a new puzzle has its par, hides its answer, and hints one press', async ({ page }) => {
  await page.goto('');
  const request = async (par) => {
    await button(page, 'New puzzle').click();
    await page.getByRole('dialog').getByRole('spinbutton').fill(par);
    await page.keyboard.press('Enter');
  };
  await request('13');
  await expect(headline(page)).toHaveText('13 presses');
  await expect(marked(page)).toHaveCount(0);
  await button(page, 'Hint').click();
  await marked(page).click();
  await expect(headline(page)).toHaveText('12 presses to go');
  await expect(marked(page)).toHaveCount(0);
  await request('16');
  await expect(page.getByRole('alert')).toContainText('the worst case is 15');
});

test('a long search shows progress, can be stopped, and leaves its best answer unproven', async ({ page }) => {
  await page.goto('');
  await paste(page, 'size = "159x159"\nboard = "1"');
  await expect(page.getByRole('progressbar')).toBeVisible();
  await expect(page.getByRole('status')).toContainText('Not proven to be the fewest');
  await button(page, 'Stop').click();
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  await expect(page.getByRole('status')).toHaveText(/^\d+ pressesNot proven to be the fewest: at least \d+/);
  await paste(page, BOARD);
  await expect(headline(page)).toHaveText('11 presses');
});

test('a large board is proven, and can be tapped', async ({ page }) => {
  await page.goto('');
  await paste(page, '{"size": "39x39", "board": 1}');
  await expect(page.getByRole('status')).toContainText('561 pressesProven');
  await cells(page).click();
  await expect(cells(page)).toHaveAccessibleName(/^Row 20, column 20, off/);
});

test('every puzzle in the gallery opens, and gives a puzzle to play', async ({ page }) => {
  await page.goto('');
  for (const name of await galleryNames(page)) {
    await pick(page, name);
    await expect(button(page, /Change puzzle/)).toContainText(name);
    await button(page, 'New puzzle').click();
    await page.getByRole('dialog').getByRole('spinbutton').fill('2');
    await page.keyboard.press('Enter');
    await expect(headline(page)).toHaveText('2 presses');
  }
});

test('size, wrap, holes, goal and pattern can be set', async ({ page }) => {
  await page.goto('#board=111&v=1');
  await page.getByText('Settings').click();
  await set(page, 'Width', 4);
  await page.getByLabel('Opposite edges join').check();
  await button(page, 'Edit holes').click();
  await cells(page).nth(1).click();
  await button(page, 'Draw the goal').click();
  await tapAll(page, '120');
  await expect(page).toHaveURL(/#wrap=true&goal=1_%3F0&board=1_10&v=1$/);
  await expect(headline(page)).toHaveText('Solved');
  await set(page, 'States', 300);
  await expect(page.getByRole('alert')).toContainText('from 2 to 255');
  await expect(page.getByRole('spinbutton', { name: 'States' })).toHaveValue('2');
  await pick(page, 'Lights Out');
  await page.getByLabel('A press changes').selectOption('hex');
  await expect(cells(page)).toHaveCount(19);
});

for (const [kind, text, answer] of [
  ['a titled board of dots', 'Level one\r\n. # .\r\n# # #\r\n. # .\r\n', '1 press'],
  ['one line that fits the board', BOARD.replaceAll('/', ''), '11 presses'],
  ['a preset', 'preset = "merlin"\nboard = "111/101/111"', 'Solved'],
  ['an Advent of Code line', '[.#.] (0) (0,1) (2) {1,2,3}', '2 presses'],
  ['a Flip game ID', '2x1:9,c', '2 presses'],
  ['many states', '{"states": 200, "board": [150], "symbols": null}', '50 presses'],
]) {
  test(`${kind} can be pasted`, async ({ page }) => {
    await page.goto('');
    await paste(page, text);
    await expect(headline(page)).toHaveText(answer);
  });
}

test('a bad paste names its place, and a huge one the limit', async ({ page }) => {
  await page.goto('');
  await paste(page, '010\n021');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('line 2, column 2');
  await button(page, 'Close').click();
  await paste(page, 'size = "30000x30000"');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('limit');
});
