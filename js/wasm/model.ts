import type { RuleFlags } from '../core/variant.ts';
import { compileAsset, instantiateOn, MOST_PAGES } from './load.ts';
import { type Network, type NetworkShape, weightCount } from './network.ts';
import { type Pointer, RULES_PAGES, Rules, type RulesExports } from './rules.ts';
import { SAMPLE_BYTES, TRAIN_WASM } from './samples.ts';

interface ModelExports extends RulesExports {
  useModel(start: Pointer, width: number, kingBuckets: number, outputBuckets: number): number;
  runBatch(samples: Pointer, length: number, rules: RuleFlags, learn: boolean): number;
  optimise(rate: number, weightDecay: number, bucketDecay: number): void;
  roundParameters(): void;
}

export const BATCH_SIZE = 8192;

/** A network being trained, as assembly/train/model.ts lays it out. */
export class Model {
  readonly shape: NetworkShape;
  /** The samples that the next call works on. */
  readonly batch: Int32Array;
  /** Call `round` after changing these. */
  readonly parameters: Float32Array;
  /** The parameters and the optimiser's moments: all that resuming needs. */
  readonly state: Uint8Array;
  private readonly weights: Int16Array;
  private readonly wasm: ModelExports;
  private readonly flags: RuleFlags;

  private constructor(wasm: ModelExports, memory: WebAssembly.Memory, shape: NetworkShape, flags: RuleFlags) {
    const rules = new Rules(wasm, memory);
    const batch = rules.reserve(BATCH_SIZE * SAMPLE_BYTES);
    const start = rules.borrow(0);
    const length = wasm.useModel(start, shape.width, shape.kingBuckets, shape.outputBuckets);
    rules.reserve(5 * 4 * length);
    this.wasm = wasm;
    this.shape = shape;
    this.flags = flags;
    this.batch = new Int32Array(memory.buffer, batch, (BATCH_SIZE * SAMPLE_BYTES) / 4);
    this.parameters = new Float32Array(memory.buffer, start, length);
    this.state = new Uint8Array(memory.buffer, start, 3 * 4 * length);
    this.weights = new Int16Array(memory.buffer, start + 4 * 4 * length, weightCount(shape));
  }

  static async create(shape: NetworkShape, flags: RuleFlags): Promise<Model> {
    const memory = new WebAssembly.Memory({ initial: RULES_PAGES, maximum: MOST_PAGES });
    const unused = (): void => {};
    const host = { now: unused, pause: unused, report: unused };
    return new Model(
      await instantiateOn<ModelExports>(await compileAsset(TRAIN_WASM), memory, { host }),
      memory,
      shape,
      flags,
    );
  }

  round(): void {
    this.wasm.roundParameters();
  }

  /** The mean loss over the first `length` samples of the batch. */
  loss(length: number): number {
    return this.wasm.runBatch(this.batch.byteOffset, length, this.flags, false);
  }

  /** Learns from the whole batch, and returns its mean loss. */
  learn(rate: number, weightDecay: number, bucketDecay: number): number {
    const loss = this.wasm.runBatch(this.batch.byteOffset, BATCH_SIZE, this.flags, true);
    this.wasm.optimise(rate, weightDecay, bucketDecay);
    return loss;
  }

  toNetwork(): Network {
    return { ...this.shape, weights: this.weights.slice() };
  }
}
