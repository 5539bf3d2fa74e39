/** Keeps a page waiting for the files that match, until the function that this gives is called. */
export async function holdBack(page, pattern) {
  let letThrough;
  const held = new Promise((resolve) => {
    letThrough = resolve;
  });
  await page.route(pattern, (route) => held.then(() => route.continue()));
  return letThrough;
}
