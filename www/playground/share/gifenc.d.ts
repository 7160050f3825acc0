// What we use of gifenc, which has no types of its own.
declare module "gifenc" {
  type Colour = [red: number, green: number, blue: number];

  interface FrameOptions {
    palette: Colour[];
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
    delay: number;
  }

  export function quantize(rgba: Uint8Array, mostColours: number): Colour[];
  export function applyPalette(rgba: Uint8Array, palette: Colour[]): Uint8Array;
  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
