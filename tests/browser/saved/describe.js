/** Runs in the page: all that a saved link promises, of the river that it has opened. */
export async function describeRiver(river, properties) {
  await river.ready.catch(() => {});
  // Where a handle stands follows the picture's shape, which is no part of the promise.
  river.shadowRoot.querySelector(".picture").style.cssText =
    "flex: none; width: 480px; height: 270px; min-height: 0";
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  const shown = (selector) =>
    [...river.shadowRoot.querySelectorAll(selector)].filter((box) => !box.closest("[hidden]"));
  const { triangles: _triangles, backend: _backend, boat: _boat, notices, ...readouts } = river.readouts;
  const nearOrigin = [
    [0, 0],
    [0.7, 0.2],
    [-1.5, 1],
    [2, -2],
  ];
  return {
    settings: Object.fromEntries(properties.map((name) => [name, river[name] ?? null])),
    readouts,
    notices: notices.map(({ code }) => code),
    elevations: nearOrigin.map((point) => river.sample(...point).elevation),
    cards: shown(".card").map(({ dataset }) => dataset.instrument),
    sliders: shown(".bar [type=range]").map(({ id }) => id),
    listedReadouts: shown("[data-instrument=readouts] dd").map(({ textContent }) => textContent),
    // Where the handles stand across the picture tells where the camera is.
    handlesAcross: shown(".handle").map(({ style }) => Number.parseFloat(style.left)),
  };
}
