// The page's benchmark: `npm --prefix web run bench`. Times run from the click to the answer in the page.

import { expect } from '@playwright/test';
import { button, cells, galleryNames, headline, pick, test } from './page';

/** Clicks, and waits until the status has changed and holds a final answer. */
function timedClick(locator) {
  return locator.evaluate((target) => {
    const [status, start] = [document.querySelector('[role=status]'), performance.now()];
    return new Promise((resolve) => {
      const check = () => /Proven|No solution|Solved/.test(status.textContent) && resolve(performance.now() - start);
      new MutationObserver(check).observe(status, { subtree: true, characterData: true, childList: true });
      target.click();
    });
  });
}

function report(name, times) {
  times.sort((a, b) => a - b);
  const [median, low, high] = [times[times.length >> 1], times[0], times.at(-1)].map((time) => time.toFixed(1));
  console.log(`| ${name} | ${median} ms (${low}–${high}) |`);
}

test('a tap on each puzzle of the gallery', async ({ page }) => {
  test.slow();
  await page.goto('');
  for (const name of await galleryNames(page)) {
    await pick(page, name);
    const [times, count] = [[], await cells(page).count()];
    for (let tap = 0; tap < 21; tap++) times.push(await timedClick(cells(page).nth((tap * 11) % count)));
    report(`a tap on ${name}`, times);
  }
});

for (const [side, fewest] of [
  [19, 141],
  [39, 561],
  [61, 1629],
  [65, 1867],
  [100, 5320],
  [500, null],
]) {
  test(`all-lit ${side}×${side}`, async ({ page }) => {
    const times = [];
    for (let run = 0; run < 5; run++) {
      await page.goto('');
      await button(page, 'Paste').click();
      await page.getByRole('dialog').getByRole('textbox').first().fill(`size = "${side}x${side}"\nboard = 1`);
      times.push(await timedClick(button(page, 'Open')));
      await expect(headline(page)).toHaveText(fewest ? `${fewest} presses` : /presses/);
    }
    report(`all-lit ${side}×${side}, pasted`, times);
  });
}
