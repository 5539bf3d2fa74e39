// A browser keeps only so many WebGL contexts for all the frames of a page, and takes the oldest away
// without saying why. If every frame then made a new one, they would take turns for ever. So framed
// rivers tell each other when they make one, and a river that was pushed out gives way.

const RECENT_MS = 4000;

let channel: BroadcastChannel | undefined;
let lastHeardMs = -Infinity;

export const isFramed = (): boolean => window !== window.parent;

export function announceContext(): void {
  if (!isFramed()) return;
  channel ??= new BroadcastChannel("kawanami");
  channel.onmessage = () => {
    lastHeardMs = performance.now();
  };
  channel.postMessage("context");
}

export const didNeighbourTakeContext = (): boolean => performance.now() - lastHeardMs < RECENT_MS;
