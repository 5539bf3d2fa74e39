// Runs the shaders' functions on lists of arguments, through shaders/programs/probe.wesl.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { ROOT } from "../../../scripts/shell.mjs";

export function loadProbe(queries = []) {
  const args = ["run", "--quiet", "--example", "shader_probe", "--", ...queries];
  return JSON.parse(execFileSync("cargo", args, { cwd: ROOT, encoding: "utf8", maxBuffer: 1 << 26 }));
}

/** The rows of a table of numbers in tests/reference. */
export function table(name) {
  const lines = readFileSync(`${ROOT}/tests/reference/${name}.csv`, "utf8").trim().split(/\r?\n/);
  const [columns, ...rows] = lines.map((line) => line.split(","));
  return rows.map((row) => Object.fromEntries(columns.map((column, index) => [column, Number(row[index])])));
}

/**
 * Four results for each list of up to four arguments. `given` maps the names of bindings to uniform bytes,
 * to `{ size, texels }` of floats, to `{ size, words }` of whole numbers, or to "sampler".
 */
export function run(page, { source, uses }, entryPoint, inputs, given = {}, constants = {}) {
  const line = uses.split("\n").find((names) => names.startsWith(`${entryPoint} `));
  const used = line.split(" ").filter((name, place) => place > 0 && name !== "values");
  const numberOf = (name) => Number(source.match(`@binding\\((\\d+)\\)var(<uniform>| )${name}:`)[1]);
  const bindings = used.map((name) => [numberOf(name), given[name]]);
  return page.evaluate(
    async ({ source, entryPoint, inputs, bindings, constants }) => {
      window.device ??= await (await navigator.gpu.requestAdapter()).requestDevice();
      const { device } = window;
      const buffer = (data, usage) => {
        const made = device.createBuffer({ size: data.byteLength, usage: usage | GPUBufferUsage.COPY_DST });
        device.queue.writeBuffer(made, 0, data);
        return made;
      };
      const resource = (given) => {
        if (given === "sampler") return device.createSampler({ magFilter: "linear", minFilter: "linear" });
        if (Array.isArray(given)) return buffer(new Uint8Array(given), GPUBufferUsage.UNIFORM);
        const usage = GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.COPY_DST;
        const texture = device.createTexture({
          size: given.size,
          format: given.words ? "rgba32uint" : "rgba16float",
          usage,
        });
        const texels = given.words ? new Uint32Array(given.words) : new Float16Array(given.texels);
        device.queue.writeTexture(
          { texture },
          texels,
          { bytesPerRow: texels.byteLength / given.size[1] },
          given.size,
        );
        return texture.createView();
      };

      const data = new Float32Array(inputs.flatMap((input) => [...input, 0, 0, 0].slice(0, 4)));
      const values = buffer(data, GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_SRC);
      const results = buffer(data, GPUBufferUsage.MAP_READ);
      const groups = [
        bindings.map(([binding, given]) => ({ binding, resource: resource(given) })),
        [{ binding: 0, resource: values }],
      ];
      const compute = { module: device.createShaderModule({ code: source }), entryPoint, constants };
      const pipeline = await device.createComputePipelineAsync({ layout: "auto", compute });

      device.pushErrorScope("validation");
      const encoder = device.createCommandEncoder();
      const pass = encoder.beginComputePass();
      pass.setPipeline(pipeline);
      for (const [index, entries] of groups.entries()) {
        pass.setBindGroup(
          index,
          device.createBindGroup({ layout: pipeline.getBindGroupLayout(index), entries }),
        );
      }
      pass.dispatchWorkgroups(inputs.length);
      pass.end();
      encoder.copyBufferToBuffer(values, results);
      device.queue.submit([encoder.finish()]);
      const error = await device.popErrorScope();
      if (error) throw new Error(error.message);
      await results.mapAsync(GPUMapMode.READ);
      const out = new Float32Array(results.getMappedRange());
      return inputs.map((_, index) => [...out.slice(4 * index, 4 * index + 4)]);
    },
    { source, entryPoint, inputs, bindings, constants },
  );
}
