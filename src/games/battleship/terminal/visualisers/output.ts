/** Where a visualiser writes. The game waits for each write, so a slow reader never makes it fill memory. */
export type Output = (chunk: string | Uint8Array) => Promise<void>;

export interface VisualiserOptions {
  /** The side of a square in pixels, for those that draw. */
  square: number;
}
