// Scripts that run in a page ahead of ours.

/** Keeps count in `window.spy` of what the page asks of the GPU and of the browser. */
export function spy() {
  const devices = new Set();
  const contexts = new Set();
  const frameRequests = new Set();
  const objects = new Map();
  const memories = [];
  const liveContexts = () => [...contexts].filter((gl) => !gl.isContextLost());
  window.spy = {
    /** Submits, clears and draw calls so far. */
    work: 0,
    alive: () => ({ devices: devices.size, contexts: liveContexts().length, frames: frameRequests.size }),
    wasmBytes: () => memories.reduce((sum, memory) => sum + memory.buffer.byteLength, 0),
    /** Textures and buffers that are neither destroyed nor collected, and whose device lives. */
    gpuObjects: () =>
      [...objects].filter(
        ([object, owner]) => object.deref() && (devices.has(owner) || liveContexts().includes(owner)),
      ).length,
    loseGpu() {
      for (const device of devices) device.destroy();
      for (const gl of liveContexts()) gl.getExtension("WEBGL_lose_context").loseContext();
    },
  };

  function after(owner, name, note) {
    const original = owner?.[name];
    if (!original) return;
    owner[name] = function (...args) {
      const result = original.apply(this, args);
      note(result, this, ...args);
      return result;
    };
  }
  const references = new WeakMap();
  const count = () => window.spy.work++;
  const forget = (object) => objects.delete(references.get(object));
  function remember(object, owner) {
    if (!object) return;
    references.set(object, new WeakRef(object));
    objects.set(references.get(object), owner);
  }

  const gl = WebGL2RenderingContext.prototype;
  for (const name of ["clearBufferfv", "drawArrays", "drawArraysInstanced", "drawElementsInstanced"])
    after(gl, name, count);
  for (const kind of ["Texture", "Buffer", "Renderbuffer"]) {
    after(gl, `create${kind}`, remember);
    after(gl, `delete${kind}`, (_, __, object) => forget(object));
    after(window.GPUDevice?.prototype, `create${kind}`, remember);
    after(window[`GPU${kind}`]?.prototype, "destroy", (_, object) => forget(object));
  }
  after(window.GPUQueue?.prototype, "submit", count);
  after(window.GPUAdapter?.prototype, "requestDevice", (request) =>
    request.then((device) => devices.add(device)),
  );
  after(window.GPUDevice?.prototype, "destroy", (_, device) => devices.delete(device));
  after(HTMLCanvasElement.prototype, "getContext", (context, _, kind) => {
    if (context && kind === "webgl2") contexts.add(context);
  });
  after(WebAssembly, "instantiate", (made) => made.then(({ exports }) => memories.push(exports.memory)));

  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) => {
    const id = request((time) => {
      frameRequests.delete(id);
      callback(time);
    });
    frameRequests.add(id);
    return id;
  };
  after(window, "cancelAnimationFrame", (_, __, id) => frameRequests.delete(id));
}

/** A machine with no WebGL2. In the browser that has no adapter either, nothing can draw. */
export function withoutWebgl() {
  const original = HTMLCanvasElement.prototype.getContext;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    return kind === "webgl2" ? null : original.call(this, kind, ...rest);
  };
}

/**
 * Puts frames under the test's control: `window.runFrames(count, intervalMs)`.
 * `intervalMs` may be a function, asked after each frame how long that one took.
 */
export function manualFrames() {
  const waiting = new Map();
  let lastId = 0;
  let nowMs = 0;
  window.requestAnimationFrame = (callback) => {
    waiting.set(++lastId, callback);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  window.runFrames = (count, intervalMs) => {
    for (let frame = 0; frame < count; frame++) {
      nowMs += intervalMs.call?.() ?? intervalMs;
      const callbacks = [...waiting.values()];
      waiting.clear();
      for (const callback of callbacks) callback(nowMs);
    }
  };
}

/** Resolves once a page or frame has asked for no frame callback and no GPU work for a while. */
export function gpuRests(frame) {
  return frame.evaluate(async () => {
    let before;
    do {
      before = window.spy.work;
      await new Promise((done) => setTimeout(done, 600));
    } while (window.spy.work !== before || window.spy.alive().frames > 0);
    return before;
  });
}
