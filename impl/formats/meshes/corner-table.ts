/** Numbers the distinct corners of binary STL in the order in which they come. */
export class CornerTable {
  #count = 0;
  /** The bits of each vertex's three float32s. */
  #bits = new Int32Array(0);
  /** An open hash table of vertex numbers plus one, at most half full. */
  #slots = new Uint32Array(0);
  #shift = 0;

  constructor(expected: number) {
    this.#makeRoom(Math.max(expected, 1));
  }

  /** The number of the vertex whose coordinates have these bits. */
  vertex(x: number, y: number, z: number): number {
    const slot = this.#slotOf(x, y, z), found = this.#slots[slot];
    if (found) return found - 1;
    const bits = this.#bits, at = 3 * this.#count;
    bits[at] = x, bits[at + 1] = y, bits[at + 2] = z;
    this.#slots[slot] = ++this.#count;
    if (at + 3 === bits.length) this.#makeRoom(2 * this.#count);
    return this.#count - 1;
  }

  positions(): Float32Array {
    return new Float32Array(this.#bits.buffer, 0, 3 * this.#count);
  }

  #slotOf(x: number, y: number, z: number): number {
    const bits = this.#bits, slots = this.#slots;
    for (let slot = mix(mix(mix(x) ^ y) ^ z) >>> this.#shift;; slot = slot + 1 & slots.length - 1) {
      const at = 3 * slots[slot] - 3;
      if (at < 0 || bits[at] === x && bits[at + 1] === y && bits[at + 2] === z) return slot;
    }
  }

  #makeRoom(vertices: number): void {
    const bits = new Int32Array(3 * vertices);
    bits.set(this.#bits);
    this.#bits = bits;
    this.#shift = Math.clz32(vertices) - 1;
    this.#slots = new Uint32Array(2 ** (32 - this.#shift));
    for (let i = 0; i < this.#count; i++) {
      this.#slots[this.#slotOf(bits[3 * i], bits[3 * i + 1], bits[3 * i + 2])] = i + 1;
    }
  }
}

/** Round coordinates differ only in their high bits, which a product alone would lose. */
function mix(word: number): number {
  return Math.imul(word ^ word >>> 15, 0x9e3779b1);
}
