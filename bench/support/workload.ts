export interface Workload {
  /** The interface, the feature, and what its size counts. */
  name: string;
  usual: number;
  /** Makes an input of this size, and gives the work to time. */
  prepare(size: number): Promise<() => unknown>;
}

/** `work` on the input that `make` gives for a size. */
export function workload<Input>(
  name: string,
  usual: number,
  make: (size: number) => Input | Promise<Input>,
  work: (input: Input) => unknown,
): Workload {
  const prepare = async (size: number): Promise<() => unknown> => {
    const input = await make(size);
    return () => work(input);
  };
  return { name, usual, prepare };
}
