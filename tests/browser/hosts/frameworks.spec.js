// React and Vue set a property if the element is defined, and an attribute if not yet, so both orders are tried.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import vue from "@vitejs/plugin-vue";
import { build } from "vite";
import { ROOT } from "../../../scripts/shell.mjs";
import { expect, expectRiver, read, test } from "../support/index.js";
import { createApp, whenReady, withServer } from "./projects.js";

const ORDERS = ["before", "after"];

/** `mount` renders the app, whose `state` a test changes by `window.update(changes)`. */
const filesAround = (mount) => ({
  "index.html": `<!doctype html><link rel="icon" href="data:,">
    <div id="app"></div><script type="module" src="/main.js"></script>`,
  "main.js": `import { mount } from "./${mount}";
    window.heard = [];
    if (location.search === "?before") import("kawanami").then(mount);
    else mount(), import("kawanami");`,
});

const REACT = {
  ...filesAround("waves.jsx"),
  "waves.jsx": `import { useState } from "react";
    import { flushSync } from "react-dom";
    import { createRoot } from "react-dom/client";
    function Waves() {
      const [state, setState] = useState({ depth: 5, height: 0.1, floats: "off" });
      window.update = (changes) => flushSync(() => setState({ ...state, ...changes }));
      return (
        <kawanami-river paused="on" quality="low" eye="0,0,4" depth={state.depth} wave-height={state.height}
          floats={state.floats} onchange={(event) => heard.push(event.detail.name)} />
      );
    }
    export const mount = () => flushSync(() => createRoot(document.getElementById("app")).render(<Waves />));`,
};

const VUE = {
  ...filesAround("mount.js"),
  "mount.js": `import { createApp } from "vue";
    import Waves from "./Waves.vue";
    export const mount = () => createApp(Waves).mount("#app");`,
  "Waves.vue": `<script setup>
    import { nextTick, reactive } from "vue";
    const state = reactive({ depth: 5, height: 0.1, floats: "off", renders: 0 });
    window.update = (changes) => nextTick(void Object.assign(state, changes));
    const onChange = (event) => heard.push(event.detail.name);
    </script>
    <template>
      <kawanami-river paused quality="low" eye="0,0,4" :depth="state.depth" :wave-height="state.height"
        :floats.attr="state.floats" :data-renders="state.renders" @change="onChange" />
    </template>`,
};

const FRAMEWORKS = {
  React: { files: REACT, packages: ["react", "react-dom"], options: { esbuild: { jsx: "automatic" } } },
  Vue: {
    files: VUE,
    packages: ["vue"],
    options: {
      plugins: [
        vue({ template: { compilerOptions: { isCustomElement: (tag) => tag === "kawanami-river" } } }),
      ],
    },
  },
};

async function expectPropsToWork(page) {
  const river = page.locator("kawanami-river");
  const update = (changes) => page.evaluate((values) => window.update(values), changes);
  const values = () => river.evaluate(({ depth, waveHeight, floats }) => ({ depth, waveHeight, floats }));
  await whenReady(page);
  await expectRiver(river);
  expect(await values()).toEqual({ depth: 5, waveHeight: 0.1, floats: false });
  expect(await read(river, "eye")).toEqual([0, 0, 4]);

  await river.getByRole("img").dragTo(river.getByRole("img"), { targetPosition: { x: 60, y: 60 } });
  const dragged = await read(river, "eye");
  expect(dragged).not.toEqual([0, 0, 4]);
  await update({ renders: 1 });
  await update({ depth: 7, height: 0.08, floats: "on" });
  expect(await values()).toEqual({ depth: 7, waveHeight: 0.08, floats: true });
  expect(await read(river, "eye")).toEqual(dragged);

  await page.evaluate(() => heard.splice(0));
  await river.getByRole("slider", { name: "Period" }).press("ArrowRight");
  expect(await page.evaluate(() => heard)).toEqual(["period"]);

  await update({ floats: "off" });
  expect((await values()).floats).toBe(false);
  await update({ depth: undefined, height: undefined, floats: undefined });
  expect(await values()).toEqual({ depth: 3, waveHeight: 0.06, floats: true });
  expect((await read(river, "readouts")).notices).toEqual([]);
}

for (const [name, { files, packages, options }] of Object.entries(FRAMEWORKS)) {
  for (const order of ORDERS) {
    test(`${name}, with the element defined ${order} it renders`, async ({ newPage }) => {
      const root = createApp(files, packages);
      await build({ root, logLevel: "error", ...options });
      await withServer(join(root, "dist"), async (origin) => {
        const page = await newPage("webgpu", { viewport: { width: 340, height: 400 } });
        await page.goto(`${origin}/?${order}`);
        await expectPropsToWork(page);
      });
    });
  }
}

test("React with TypeScript, once the tag is declared", () => {
  const compilerOptions = { strict: true, module: "preserve", jsx: "react-jsx", noEmit: true };
  const cwd = createApp(
    {
      "tsconfig.json": JSON.stringify({ compilerOptions }),
      "river.d.ts": `import "react";
        declare module "react" {
          namespace JSX {
            interface IntrinsicElements { "kawanami-river": Record<string, unknown> }
          }
        }`,
      "waves.tsx": `import "kawanami";
        export const waves = <kawanami-river period={2} floats="off" />;`,
    },
    ["react", "@types/react"],
  );
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  expect(spawnSync(process.execPath, [tsc], { cwd, encoding: "utf8" })).toMatchObject({
    status: 0,
    stdout: "",
  });
});
