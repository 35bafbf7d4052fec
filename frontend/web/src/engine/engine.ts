import createModule, { type EngineModule } from "built-engine/engine.js";

import type { Method, Progress, Reply, Request } from "./calls.ts";

function isAttachment(value: unknown): value is { bytesAt: number; length: number } {
  return typeof value === "object" && value !== null && "bytesAt" in value;
}

/** The C++'s own one-line message. After any other error, such as a stack overflow, its memory cannot be trusted. */
export class Refusal extends Error {}

/** One instance of the C++, on the calling thread. */
export class Engine {
  readonly module: EngineModule;

  private constructor(module: EngineModule) {
    this.module = module;
  }

  static async load(code: WebAssembly.Module): Promise<Engine> {
    const module = await new Promise<EngineModule>((resolve, reject) => {
      createModule({
        instantiateWasm: (imports, done) => void WebAssembly.instantiate(code, imports).then(done, reject),
        // Emscripten's standard input would be a prompt, which a fill could open with an `include`.
        stdin: () => null,
      }).then(resolve, reject);
    });
    return new Engine(module);
  }

  call<M extends Method>(method: M, request: Request<M>): Reply<M> {
    const { module } = this;
    const text = new TextEncoder().encode(JSON.stringify({ method, request }));
    const address = module._malloc(text.length);
    if (address === 0) throw new Error("There is not enough memory.");
    module.HEAPU8.set(text, address);
    const { reply, error } = this.read(module._lab_call(address, text.length)) as { reply: Reply<M>; error?: string };
    module._free(address);
    if (error !== undefined) throw new Refusal(error);
    return reply;
  }

  /** `listener` is called from inside a long call. */
  onProgress(listener: (progress: Progress) => void): void {
    this.module._lab_report_with(this.module.addFunction((json) => listener(this.read(json) as Progress), "vi"));
  }

  private read(json: number): unknown {
    const { module } = this;
    return JSON.parse(module.UTF8ToString(json), (_, value: unknown) =>
      isAttachment(value) ? module.HEAPU8.slice(value.bytesAt, value.bytesAt + value.length) : value,
    );
  }
}
