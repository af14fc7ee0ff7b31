import binaryen from 'assemblyscript/binaryen';
import { Transform } from 'assemblyscript/transform';

// Linters cannot parse `@inline` on a free function, so small functions are inlined by size instead.
const INLINE_SIZE = 150;

/** Lets the functions that can reach `pause` unwind to JavaScript and be resumed. No others are touched. */
function makePausable(module) {
  // Optimising first leaves fewer calls to guard and fewer locals to save.
  binaryen.setOptimizeLevel(3);
  binaryen.setShrinkLevel(0);
  module.optimize();
  binaryen.setPassArgument('asyncify-imports', 'host.pause');
  binaryen.setPassArgument('asyncify-ignore-indirect', '1');
  module.runPasses(['asyncify']);
}

export default class extends Transform {
  afterCompile(module) {
    binaryen.setAlwaysInlineMaxSize(INLINE_SIZE);
    binaryen.setFlexibleInlineMaxSize(INLINE_SIZE);
    if (this.program.sources.some((source) => source.simplePath === 'host')) makePausable(module);
  }
}
