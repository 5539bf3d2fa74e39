export const sleep = (ms: number): Promise<void> => new Promise((resume) => setTimeout(resume, ms));

/** Lets the browser draw and take input. A timer would wait 4 ms, or a second in a hidden tab. */
export const nextTask = (): Promise<unknown> =>
  new Promise((resume) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resume;
    port2.postMessage(0);
  });
