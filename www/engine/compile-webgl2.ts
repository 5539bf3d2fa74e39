// wgpu asks how each shader turned out as soon as it has handed it over, and so waits for one after another.
// Here those questions wait until a program is first used, and the browser compiles on several cores meanwhile.
import type { CompileAhead } from "./api.ts";

const POLL_MS = 4;
const SPACING_MS = 16;

const pause = (ms: number): Promise<void> => new Promise((resume) => setTimeout(resume, ms));

/** Stands in for a uniform's location until its program is linked. */
class LateLocation {
  location: WebGLUniformLocation | null = null;
}

export function compilerFor(gl: WebGL2RenderingContext): CompileAhead {
  const real = WebGL2RenderingContext.prototype;
  const parallel = gl.getExtension("KHR_parallel_shader_compile");
  const stepsLeft = new Map<WebGLProgram | null, (() => void)[]>();
  let steps: (() => void)[] = [];
  let blockName = "";

  /** The calls of `create_program` in wgpu-hal that would wait. */
  const whileAnnouncing: Partial<WebGL2RenderingContext> = {
    getShaderParameter: () => true,
    getProgramParameter: () => true,
    getShaderInfoLog: () => "",
    getProgramInfoLog: () => "",
    useProgram(program) {
      steps = [];
      if (program) stepsLeft.set(program, steps);
    },
    getUniformBlockIndex(_program, name) {
      blockName = name;
      return 0;
    },
    uniformBlockBinding(program, _index, slot) {
      const name = blockName;
      steps.push(() => gl.uniformBlockBinding(program, gl.getUniformBlockIndex(program, name), slot));
    },
    getUniformLocation(program, name) {
      const late = new LateLocation();
      steps.push(() => {
        late.location = gl.getUniformLocation(program, name);
      });
      return late;
    },
    uniform1i(late, slot) {
      steps.push(() => gl.uniform1i((late as LateLocation).location, slot));
    },
  };

  /** A lost context answers null. */
  const hasFailed = (program: WebGLProgram): boolean =>
    gl.getProgramParameter(program, gl.LINK_STATUS) === false;

  const whileDrawing: Partial<WebGL2RenderingContext> = {
    useProgram(program) {
      const left = stepsLeft.get(program);
      if (left && program && hasFailed(program)) {
        console.warn(gl.getProgramInfoLog(program));
        // Throwing would leave wgpu's locks held. This is a failure that the page knows how to meet.
        gl.getExtension("WEBGL_lose_context")?.loseContext();
      }
      real.useProgram.call(gl, program);
      stepsLeft.delete(program);
      for (const step of left ?? []) step();
    },
    // wgpu keeps the location of the uniform that holds a draw's first instance.
    uniform1ui(place, value) {
      real.uniform1ui.call(gl, place instanceof LateLocation ? place.location : place, value);
    },
  };

  const isCompiling = (program: WebGLProgram | null): boolean =>
    Boolean(parallel && program && gl.getProgramParameter(program, parallel.COMPLETION_STATUS_KHR) === false);

  /** Each question is a trip to another process, so a frame that met many new programs would be late. */
  async function finishOneByOne(programs: (WebGLProgram | null)[]): Promise<void> {
    for (const program of programs) {
      await pause(SPACING_MS);
      // One that has failed does no harm until a frame needs it.
      if (program && stepsLeft.has(program) && !hasFailed(program)) gl.useProgram(program);
    }
  }

  async function whenCompiled(announced: (WebGLProgram | null)[]): Promise<void> {
    // Each change of a setting announces again, and mostly nothing is new.
    if (announced.length > 0) gl.flush();
    do await pause(POLL_MS);
    while ([...stepsLeft.keys()].some(isCompiling));
    finishOneByOne(announced);
  }

  return (announce) => {
    const earlier = stepsLeft.size;
    Object.assign(gl, whileAnnouncing);
    try {
      announce();
    } finally {
      for (const name in whileAnnouncing) Reflect.deleteProperty(gl, name);
      Object.assign(gl, whileDrawing);
    }
    return whenCompiled([...stepsLeft.keys()].slice(earlier));
  };
}
