// From JavaScript's values to the text that the module reads.

/** Cells hold no more than this, and any text of a puzzle has a byte above it. */
const LARGEST_DIGIT = 16;

const encoder = new TextEncoder();

function isFile(value: unknown): value is Uint8Array {
  return value instanceof Uint8Array && value.some((byte) => byte > LARGEST_DIGIT);
}

/** Typed arrays as plain ones, which `JSON.stringify` would write as objects. */
function plain(_key: string, value: unknown): unknown {
  if (typeof value === "bigint") return Number(value);
  return ArrayBuffer.isView(value) ? Array.from(value as Uint8Array) : value;
}

/** Any value at all. If it is no puzzle, the reader says so. */
export function encode(value: unknown): Uint8Array {
  if (value instanceof ArrayBuffer) return new Uint8Array(value);
  if (isFile(value)) return value;
  return encoder.encode(typeof value === "string" ? value : JSON.stringify(value, plain));
}

/** The argument called `name`, which must be of a type that can hold a puzzle or a trace. */
export function encodeArgument(name: string, value: unknown): Uint8Array {
  if (typeof value !== "string" && (typeof value !== "object" || value === null || value instanceof Promise)) {
    throw new TypeError(`${name}: expected a string, an array or a record, not ${String(value)}`);
  }
  return encode(value);
}

function encodeOption(name: string, value: unknown): string {
  if (typeof value === "bigint") return String(value);
  // JSON would write null for these, which stands for no option at all.
  if (typeof value === "function" || typeof value === "symbol") return `{"type":"${typeof value}"}`;
  if (typeof value === "number" && !Number.isFinite(value)) return `"${value}"`;
  if (typeof value !== "object") return JSON.stringify(value);
  if (name === "givens" || name === "layout") {
    return JSON.stringify(isFile(value) ? new TextDecoder().decode(value) : value, plain);
  }
  // A strategy may have come through `postMessage`, which keeps no class.
  return JSON.stringify(value, (_key, it) => it?.script ?? it);
}

export function checkOptions(options: unknown): void {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw new TypeError(`options: expected an object, not ${String(options)}`);
  }
}

export function encodeOptions(options: object): string {
  checkOptions(options);
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  return `{${given.map(([name, value]) => `${JSON.stringify(name)}:${encodeOption(name, value)}`).join()}}`;
}
