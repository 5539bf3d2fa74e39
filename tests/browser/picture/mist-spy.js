// Runs in a page ahead of ours. It lets a test read the mist's textures, and set its shaders' overrides.
export function mistSpy(overrides) {
  let device;
  const textureOf = new WeakMap();
  const entryOf = new WeakMap();
  const drawnBy = {};
  const wrap = (owner, name, around) => {
    const original = owner.prototype[name];
    owner.prototype[name] = function (...args) {
      return around.call(this, (...changed) => original.apply(this, changed), ...args);
    };
  };

  wrap(GPUDevice, "createTexture", function (create, descriptor) {
    device = this;
    return create({ ...descriptor, usage: descriptor.usage | GPUTextureUsage.COPY_SRC });
  });
  wrap(GPUTexture, "createView", function (create, descriptor) {
    const view = create(descriptor);
    textureOf.set(view, this);
    return view;
  });
  const sources = new WeakMap();
  wrap(GPUDevice, "createShaderModule", (create, descriptor) => {
    const module = create(descriptor);
    sources.set(module, descriptor.code);
    return module;
  });
  const createPipeline = (create, descriptor) => {
    const { fragment } = descriptor;
    const source = sources.get(descriptor.vertex.module);
    const isMarch = /steps_per_third|old_whole/.test(source);
    const constants = Object.fromEntries(Object.entries(overrides).filter(([name]) => source.includes(name)));
    const pipeline = create(isMarch ? { ...descriptor, fragment: { ...fragment, constants } } : descriptor);
    const note = (ready) => entryOf.set(ready, isMarch ? "march" : fragment?.entryPoint);
    if (pipeline.then) pipeline.then(note);
    else note(pipeline);
    return pipeline;
  };
  wrap(GPUDevice, "createRenderPipeline", createPipeline);
  wrap(GPUDevice, "createRenderPipelineAsync", createPipeline);
  wrap(GPUCommandEncoder, "beginRenderPass", (begin, descriptor) =>
    Object.assign(begin(descriptor), { target: textureOf.get(descriptor.colorAttachments[0]?.view) }),
  );
  wrap(GPURenderPassEncoder, "setPipeline", function (set, pipeline) {
    drawnBy[entryOf.get(pipeline)] = this.target;
    set(pipeline);
  });

  /** The texels that a stage last wrote, four numbers each. "march" is the march or its average, whichever came last. */
  window.readStage = async (stage) => {
    const texture = drawnBy[stage];
    const bytesPerRow = Math.ceil(texture.width / 32) * 256;
    const usage = GPUBufferUsage.COPY_DST | GPUBufferUsage.MAP_READ;
    const buffer = device.createBuffer({ size: bytesPerRow * texture.height, usage });
    const encoder = device.createCommandEncoder();
    encoder.copyTextureToBuffer({ texture }, { buffer, bytesPerRow }, [texture.width, texture.height]);
    device.queue.submit([encoder.finish()]);
    await buffer.mapAsync(GPUMapMode.READ);
    const texels = [...new Float16Array(buffer.getMappedRange())];
    return texels.filter((_, index) => index % (bytesPerRow / 2) < 4 * texture.width);
  };
  window.hasRun = (stage) => stage in drawnBy;
}
