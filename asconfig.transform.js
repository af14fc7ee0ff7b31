import binaryen from 'assemblyscript/binaryen';
import { Transform } from 'assemblyscript/transform';

// Linters cannot parse `@inline` on a free function, so small functions are inlined by size instead.
const INLINE_SIZE = 150;

export default class extends Transform {
  afterCompile() {
    binaryen.setAlwaysInlineMaxSize(INLINE_SIZE);
    binaryen.setFlexibleInlineMaxSize(INLINE_SIZE);
  }
}
