// biome-ignore lint/suspicious/noExplicitAny: stands for any method of the platform
type Method = (...parameters: any[]) => any;

/** Runs `observe` after every call of a platform method. */
export function after<Name extends string, Host extends Record<Name, Method>>(
  prototype: Host,
  name: Name,
  observe: (host: Host, result: ReturnType<Host[Name]>, parameters: Parameters<Host[Name]>) => void,
): void {
  const original = prototype[name];
  prototype[name] = function (this: Host, ...parameters: Parameters<Host[Name]>) {
    const result = original.apply(this, parameters);
    observe(this, result, parameters);
    return result;
  } as Host[Name];
}
