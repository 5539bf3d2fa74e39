// As much of W3C WebDriver as the tests need, under the names that Puppeteer gives it.

const KEYS = { ArrowRight: "\uE014", Escape: "\uE00C" };

/** Opens a session of the driver at `origin`. */
export async function openSession(origin) {
  async function request(method, path, body) {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(origin + path, { method, headers, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  const { sessionId } = await request("POST", "/session", {
    capabilities: { alwaysMatch: { timeouts: { script: 120_000 } } },
  });
  const send = (method, path, body) => request(method, `/session/${sessionId}${path}`, body);
  const act = (type, ...actions) => send("POST", "/actions", { actions: [{ type, id: type, actions }] });
  const evaluate = (script, ...args) =>
    send("POST", "/execute/sync", { script: `return (${script})(...arguments)`, args });

  const mouse = {
    move: (x, y) => act("pointer", { type: "pointerMove", x: Math.round(x), y: Math.round(y) }),
    down: () => act("pointer", { type: "pointerDown", button: 0 }),
    up: () => act("pointer", { type: "pointerUp", button: 0 }),
  };
  return {
    evaluate,
    mouse,
    keyboard: {
      press: (key) => act("key", { type: "keyDown", value: KEYS[key] }, { type: "keyUp", value: KEYS[key] }),
    },
    goto: (url) => send("POST", "/url", { url }),
    screenshot: async () => Buffer.from(await send("GET", "/screenshot"), "base64"),
    async setViewport({ width, height }) {
      const [x, y] = await evaluate(() => [outerWidth - innerWidth, outerHeight - innerHeight]);
      await send("POST", "/window/rect", { width: width + x, height: height + y });
    },
    close: () => send("DELETE", ""),
  };
}
