// Runs an Engine off the page's thread. The first message is its WebAssembly, and the rest are calls.
import type { Method, Progress, Request } from "./calls.ts";
import { Engine, Refusal } from "./engine.ts";

export interface WorkerCall {
  method: Method;
  request: Request<Method>;
}
export interface WorkerAnswer {
  /** The call goes on. */
  progress?: Progress;
  reply?: unknown;
  error?: string;
  crashed?: boolean;
}

onmessage = (first: MessageEvent<WebAssembly.Module>) => {
  const loading = Engine.load(first.data).then((engine) => {
    engine.onProgress((progress) => postMessage({ progress }));
    return engine;
  });
  onmessage = ({ data: { method, request } }: MessageEvent<WorkerCall>) => {
    loading
      .then((engine) => postMessage({ reply: engine.call(method, request) }))
      .catch((error: unknown) =>
        postMessage({ error: error instanceof Error ? error.message : String(error), crashed: !(error instanceof Refusal) }),
      );
  };
};
