import axe from 'axe-core';
import { TABLES } from '../../../src/play/settings';
import { expect } from './site';

/** Four colours change only the suits' inks, which no table does. So that look stands for the plain one too. */
const EVERY_THEME = TABLES.flatMap((table) =>
  ['four-colours', 'high-contrast'].map((look) => `table-${table} ${look}`),
);
/** CI and `npm run test:themes` take the time for all. */
const THEMES = process.env.EVERY_THEME ? EVERY_THEME : ['table-sand four-colours'];

/** Runs in the page. A theme changes only colours, so only their rule is run again for each. */
async function violations(themes) {
  const root = document.documentElement;
  const own = root.className;
  const found = [];
  const run = async (options) => {
    const { violations } = await window.axe.run({ resultTypes: ['violations'], ...options });
    for (const { id, nodes } of violations) found.push(`${root.className} ${id}: ${nodes[0].html}`);
  };
  // axe passes over text on a gradient, so the felt is made all of its least contrasting colour.
  const flattenFelt = () => {
    const felt = `var(--felt${getComputedStyle(root).colorScheme.includes('light') ? '-deep' : ''})`;
    document.body.style.background = felt;
  };
  flattenFelt();
  await run({ rules: { 'target-size': { enabled: true } } });
  for (const theme of themes) {
    root.className = theme;
    flattenFelt();
    await run({ runOnly: ['color-contrast'] });
  }
  root.className = own;
  document.body.style.background = '';
  return found;
}

export async function checkWithAxe(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  expect(await page.evaluate(violations, THEMES)).toEqual([]);
}

/** Text that runs off the side of the screen or out of its control, and controls that cannot be scrolled to. */
export const spilledText = (page) =>
  page.evaluate(() => {
    const scope = document.querySelector('dialog[open]') ?? document.body;
    const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    const spilled = [];
    while (texts.nextNode()) {
      const { parentElement: parent, textContent } = texts.currentNode;
      const isShortened = getComputedStyle(parent).textOverflow === 'ellipsis';
      if (!textContent.trim() || !parent.checkVisibility({ visibilityProperty: true }) || isShortened)
        continue;
      if (parent.closest('.unseen, .long, #back-to-table span, .card-sign i, .rivals #standings')) continue;
      const range = new Range();
      range.selectNode(texts.currentNode);
      const text = range.getBoundingClientRect();
      const frame = parent.closest('button, a, label, .box, dialog, .notice, body').getBoundingClientRect();
      const bar = parent.closest('.toolbar, .table-header, .notice');
      const isFixed = bar && getComputedStyle(bar).overflowY !== 'auto';
      const isOut =
        text.left < Math.max(0, frame.left) - 1 ||
        text.right > Math.min(innerWidth, frame.right) + 1 ||
        (isFixed && (text.top < -4 || text.bottom > innerHeight + 4));
      if (isOut && text.width > 0) spilled.push(textContent.trim());
    }
    return spilled;
  });
