// What build.ts supplies.

declare const WORKER_SCRIPT: string;

declare module "*.asm" {
  const text: string;
  export default text;
}

declare module "built-engine/engine.js" {
  export interface EngineModule {
    HEAPU8: Uint8Array<ArrayBuffer>;
    UTF8ToString(address: number): string;
    addFunction(callback: (...numbers: number[]) => unknown, signature: string): number;
    _malloc(size: number): number;
    _free(address: number): void;
    _lab_call(text: number, length: number): number;
    _lab_report_with(report: number): void;
    _lab_draw_with(fill: number, bitmap: number, text: number, textWidth: number): void;
  }
  export default function createModule(options: {
    instantiateWasm: (imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) => void;
    stdin: () => null;
  }): Promise<EngineModule>;
}
