// Runs a WebAssembly call that can pause. Pausing unwinds its stack into memory (Binaryen's asyncify), so that the
// thread can hear messages without a SharedArrayBuffer; calling it again rewinds to the same place.
import { yieldToEvents } from '#platform';
import type { Pointer, Rules } from './rules.ts';

export interface AsyncifyExports {
  asyncify_start_unwind(stack: Pointer): void;
  asyncify_stop_unwind(): void;
  asyncify_start_rewind(stack: Pointer): void;
  asyncify_stop_rewind(): void;
}

/** Several frames for each of the search's 128 plies, with room to spare. */
const STACK_BYTES = 512 * 1024;

export class Pausable {
  private readonly wasm: AsyncifyExports;
  private readonly rules: Rules;
  private readonly stack: Pointer;
  private paused = false;

  constructor(wasm: AsyncifyExports, rules: Rules) {
    this.wasm = wasm;
    this.rules = rules;
    this.stack = rules.reserve(STACK_BYTES);
  }

  /** The `pause` import. It is called once on the way out, and once more when the stack is back. */
  pause(): void {
    this.paused = !this.paused;
    if (!this.paused) {
      this.wasm.asyncify_stop_rewind();
      return;
    }
    // The stack begins with its own bounds.
    this.rules.words.set([this.stack + 8, this.stack + STACK_BYTES], this.stack >> 2);
    this.wasm.asyncify_start_unwind(this.stack);
  }

  async run(call: () => void): Promise<void> {
    call();
    while (this.paused) {
      this.wasm.asyncify_stop_unwind();
      await yieldToEvents();
      this.wasm.asyncify_start_rewind(this.stack);
      call();
    }
  }
}
