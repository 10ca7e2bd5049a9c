export const boxesOf = (locator) =>
  locator.evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));

/** The colours on the canvas under an element. */
export const coloursUnder = (locator) =>
  locator.evaluate((element) => {
    const canvas = document.querySelector('canvas');
    const [inner, outer] = [element, canvas].map((one) => one.getBoundingClientRect());
    const ratio = canvas.width / outer.width;
    const area = [inner.x - outer.x, inner.y - outer.y, inner.width, inner.height].map(
      (length) => length * ratio,
    );
    const pixels = new Uint32Array(canvas.getContext('2d').getImageData(...area).data.buffer);
    return [...new Set(pixels)].map((pixel) => pixel.toString(16));
  });

// As a canvas stores them: alpha, blue, green, red.
export const [RED, INK, PAPER] = ['ff2b20c2', 'ff261d1a', 'fff7fdff'];
