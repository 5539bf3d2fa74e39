/** Moves fingers in straight lines, each given as [x, y, dx, dy]. */
export async function touch(page, ...fingers) {
  const session = await page.context().newCDPSession(page);
  const send = (type, part) => {
    const touchPoints = fingers.map(([x, y, dx, dy], id) => ({ id, x: x + dx * part, y: y + dy * part }));
    return session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: type === "touchEnd" ? [] : touchPoints,
    });
  };
  await send("touchStart", 0);
  for (const part of [0.3, 0.6, 1]) await send("touchMove", part);
  await send("touchEnd");
}
