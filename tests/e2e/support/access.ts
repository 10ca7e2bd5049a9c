import { readFileSync } from 'node:fs';
import { TABLES } from '../../../src/play/settings';
import { overlapArea } from '../../../src/table/layout/geometry';
import { THOROUGH } from '../../support/thorough';
import { boxesOf } from './canvas';
import { expect } from './site';

const AXE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');

/** Four colours change only the suits' inks, which no table does. So that look stands for the plain one too. */
const EVERY_THEME = TABLES.flatMap((table) =>
  ['four-colours', 'high-contrast'].map((look) => `table-${table} ${look}`),
);

/** Runs in the page. A theme changes only colours, so only their rule is run again for each. */
async function violations(themes) {
  const root = document.documentElement;
  const own = root.className;
  // Behind an open dialog nothing can be reached, and the page has had its own turn.
  const scope = document.querySelector('dialog[open]') ?? document;
  const found = [];
  const run = async (options) => {
    const { violations } = await window.axe.run(scope, { resultTypes: ['violations'], ...options });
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

export async function checkWithAxe(page, inEveryTheme = THOROUGH) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  expect(await page.evaluate(violations, inEveryTheme ? EVERY_THEME : [])).toEqual([]);
}

/** Runs in the page. */
function findSpills() {
  const scope = document.querySelector('dialog[open]') ?? document.body;
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true });
  // Text for screen readers, and what may give way: a name that a player typed, and the header's last word.
  const EXCUSED =
    '.unseen, .long, #back-to-table span, .card-sign i, .rivals #standings, .step bdi, .who bdi, .picker [data-field="verdict"]';

  /** By an ellipsis, or by any box around it that hides what does not fit. */
  function isClipped(text, box) {
    if (box === document.body) return false;
    const { overflowX, overflowY, fontSize } = getComputedStyle(box);
    const { left, right, top, bottom } = box.getBoundingClientRect();
    // A font's box is taller than its letters.
    const slack = parseFloat(fontSize) / 4;
    return (
      (overflowX === 'hidden' && (text.left < left - 1 || text.right > right + 1)) ||
      (overflowY === 'hidden' && (text.top < top - slack || text.bottom > bottom + slack)) ||
      (overflowY !== 'auto' && isClipped(text, box.parentElement))
    );
  }

  function isOut(text, parent) {
    // The picker's second line runs on beneath the scores.
    const frame = parent
      .closest('button:not(.picker), a, label, .box, dialog, .notice, body')
      .getBoundingClientRect();
    const bar = parent.closest('.toolbar, .table-header, .notice');
    const isFixed = bar && getComputedStyle(bar).overflowY !== 'auto' && !bar.closest('[data-edge="below"]');
    return (
      text.left < Math.max(0, frame.left) - 1 ||
      text.right > Math.min(innerWidth, frame.right) + 1 ||
      (isFixed && (text.top < -4 || text.bottom > innerHeight + 4))
    );
  }

  /** A header that is too full runs on under the toolbar, where the two share a rail. */
  function isCovered(text, parent) {
    const header = parent.closest('.table-header');
    if (!header || getComputedStyle(header).overflowY === 'auto') return false;
    const { top, right } = document.querySelector('.toolbar').getBoundingClientRect();
    return text.bottom > top + 2 && text.left < right;
  }

  /** Any of a list's choices may come to stand in its box. */
  function cutChoices(list) {
    const { fontWeight, fontSize, fontFamily, paddingLeft, paddingRight, whiteSpace } =
      getComputedStyle(list);
    const pen = document.createElement('canvas').getContext('2d');
    pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const room = list.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    const choices = whiteSpace === 'normal' ? [] : [...list.options].map(({ text }) => text);
    return choices.filter((text) => pen.measureText(text).width > room + 1);
  }

  const spilled = [...scope.querySelectorAll('select')].filter(isShown).flatMap(cutChoices);
  for (const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT); texts.nextNode();) {
    const { parentElement: parent, textContent } = texts.currentNode;
    if (!textContent.trim() || !isShown(parent) || parent.closest(EXCUSED)) continue;
    const range = new Range();
    range.selectNode(texts.currentNode);
    const text = range.getBoundingClientRect();
    if (text.width > 0 && [isOut, isClipped, isCovered].some((isLost) => isLost(text, parent)))
      spilled.push(textContent.trim());
  }
  return spilled;
}

/** Text that runs off the screen or out of its control, or that is cut short, with an ellipsis or without. */
export const spilledText = (page) => page.evaluate(findSpills);

export async function cardsUnderNotices(page) {
  const [notices, cards] = await Promise.all(
    ['.notice', '[data-card]'].map((one) => boxesOf(page.locator(one))),
  );
  return cards.filter((card) => notices.some((notice) => overlapArea(card, notice) > 0));
}
