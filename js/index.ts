export { AssetError, OptionError, PositionError, TandemError } from './core/errors.ts';
export type { Variant } from './core/variant.ts';
