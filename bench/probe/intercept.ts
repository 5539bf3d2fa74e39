// biome-ignore lint/suspicious/noExplicitAny: stands for any method of the platform
type Method = (...parameters: any[]) => any;

const hooks: { prototype: object; name: string; original: Method; hooked: Method }[] = [];

/** Puts what `wrap` makes of a platform method in its place. */
export function replace<Name extends string, Host extends Record<Name, Method>>(
  prototype: Host,
  name: Name,
  wrap: (
    original: Host[Name],
  ) => (this: Host, ...parameters: Parameters<Host[Name]>) => ReturnType<Host[Name]>,
): void {
  const original = prototype[name];
  prototype[name] = wrap(original) as Host[Name];
  hooks.push({ prototype, name, original, hooked: prototype[name] });
}

/** Runs `observe` after every call of a platform method. */
export function after<Name extends string, Host extends Record<Name, Method>>(
  prototype: Host,
  name: Name,
  observe: (host: Host, result: ReturnType<Host[Name]>, parameters: Parameters<Host[Name]>) => void,
): void {
  replace(
    prototype,
    name,
    (original) =>
      function (...parameters) {
        const result = original.apply(this, parameters);
        observe(this, result, parameters);
        return result;
      },
  );
}

/** Runs `work` on the platform's own methods, so that the probe's time is not counted as the page's. */
export async function unobserved<Result>(work: () => Promise<Result>): Promise<Result> {
  for (const { prototype, name, original } of hooks.toReversed()) Reflect.set(prototype, name, original);
  try {
    return await work();
  } finally {
    for (const { prototype, name, hooked } of hooks) Reflect.set(prototype, name, hooked);
  }
}
