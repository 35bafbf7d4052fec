import type { Method, Progress, Reply, Request } from "./calls.ts";
import { engineCode } from "./code.ts";
import type { WorkerAnswer, WorkerCall } from "./worker.ts";

/** What a call is rejected with when Bench.stop() cuts it short. */
export class Stopped extends Error {}

const workerUrl = URL.createObjectURL(new Blob([WORKER_SCRIPT], { type: "text/javascript" }));

/** An engine in a worker, so that nothing it is asked can hold up the page. Calls are answered in order. */
export class Bench {
  onProgress: (progress: Progress) => void = () => undefined;

  private worker: Worker | undefined;
  private waiting: { resolve: (reply: unknown) => void; reject: (error: Error) => void }[] = [];

  call<M extends Method>(method: M, request: Request<M>): Promise<Reply<M>> {
    return new Promise((resolve, reject) => {
      const worker = (this.worker ??= this.start());
      void engineCode.then(() => worker.postMessage({ method, request } satisfies WorkerCall));
      this.waiting.push({ resolve: (reply) => resolve(reply as Reply<M>), reject });
    });
  }

  /** Abandons the calls in progress, if there are any. */
  stop(): void {
    if (this.waiting.length > 0) this.close();
  }

  /** Ends the worker. Another call would start a new one. */
  close(reason: Error = new Stopped()): void {
    this.worker?.terminate();
    this.worker = undefined;
    for (const { reject } of this.waiting.splice(0)) reject(reason);
  }

  private start(): Worker {
    const worker = new Worker(workerUrl);
    worker.onmessage = ({ data: { progress, reply, error, crashed } }: MessageEvent<WorkerAnswer>) => {
      if (worker !== this.worker) return;
      if (progress) this.onProgress(progress);
      else if (error === undefined) this.waiting.shift()?.resolve(reply);
      else if (crashed) this.close(new Error(`The emulator could not go on: ${error}`));
      else this.waiting.shift()?.reject(new Error(error));
    };
    worker.onerror = () => this.close(new Error("This browser would not run the emulator in the background."));
    void engineCode.then((code) => worker.postMessage(code));
    return worker;
  }
}
