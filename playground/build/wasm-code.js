// Rewrites the bodies of a WebAssembly module's functions, and leaves all else as it is.

const HEADER_BYTES = 8;
const CODE_SECTION = 10;

/** A number in LEB128, in which the format writes all of them. It reads the same signed and unsigned. @param {number} number */
export function encodeNumber(number) {
  const bytes = [];
  for (; number >= 0x40; number >>>= 7) bytes.push((number & 0x7f) | 0x80);
  return Buffer.from([...bytes, number]);
}

class Reader {
  /** @param {Buffer} bytes */
  constructor(bytes, at = 0) {
    this.bytes = bytes;
    this.at = at;
  }

  number() {
    let number = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = this.bytes[this.at++];
      number += (byte & 0x7f) * 2 ** shift;
      if (byte < 0x80) return number;
    }
  }

  /** A length, and then that many bytes. */
  block() {
    const length = this.number();
    return this.bytes.subarray(this.at, (this.at += length));
  }
}

const withLength = (/** @type {Buffer} */ bytes) => Buffer.concat([encodeNumber(bytes.length), bytes]);

/** @param {Buffer} module @param {(body: Buffer, index: number) => Buffer} rewrite */
export function rewriteBodies(module, rewrite) {
  const sections = new Reader(module, HEADER_BYTES);
  while (sections.number() !== CODE_SECTION) sections.block();
  const before = module.subarray(0, sections.at);
  const code = new Reader(sections.block());
  const count = code.number();
  const bodies = Array.from({ length: count }, (_, index) => withLength(rewrite(code.block(), index)));
  return Buffer.concat([before, withLength(Buffer.concat([encodeNumber(count), ...bodies])), module.subarray(sections.at)]);
}

/** A body with `instructions` before its own, which follow the list of its locals. @param {Buffer} body @param {Buffer} instructions */
export function prepend(body, instructions) {
  const locals = new Reader(body);
  for (let groups = locals.number(); groups > 0; groups--) {
    locals.number();
    locals.at++;
  }
  return Buffer.concat([body.subarray(0, locals.at), instructions, body.subarray(locals.at)]);
}
