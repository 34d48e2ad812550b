// What browsers have had since TypeScript 4.8's own description of them.
declare class DecompressionStream extends TransformStream<BufferSource, Uint8Array> {
  constructor(format: "deflate");
}
