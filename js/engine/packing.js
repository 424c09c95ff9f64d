// Bytes as printable text, in a form that gzips as well as the bytes do. Base64 gzips a third
// worse, because it cuts bytes in two. The most common bytes take one character, the rest two.

// Printable ASCII, less what would need escaping in a string or could close a <script>.
const ALPHABET =
  " !#%&()*+,-./0123456789:;=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[]^_abcdefghijklmnopqrstuvwxyz{|}~";
/** How many bytes one character can stand for. The last two characters start a pair. */
const RANGE = ALPHABET.length - 2;

/**
 * @typedef {object} Packed
 * @property {number[]} ranking every byte, the most common first
 * @property {string} text
 */

/**
 * @param {Uint8Array} bytes
 * @returns {Packed}
 */
export function pack(bytes) {
  const counts = new Uint32Array(256);
  for (const byte of bytes) counts[byte]++;
  const ranking = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
  /** @type {string[]} */
  const codes = [];
  ranking.forEach((byte, rank) => {
    const page = Math.floor(rank / RANGE);
    codes[byte] = (page > 0 ? ALPHABET[RANGE + page - 1] : "") + ALPHABET[rank % RANGE];
  });
  return { ranking, text: Array.from(bytes, (byte) => codes[byte]).join("") };
}

/** @param {Packed} packed */
export function unpack({ ranking, text }) {
  const digits = new Uint8Array(128);
  for (let digit = 0; digit < ALPHABET.length; digit++) digits[ALPHABET.charCodeAt(digit)] = digit;
  // Unpacked in place: a byte is never longer than its code.
  const bytes = new TextEncoder().encode(text);
  let length = 0;
  for (let i = 0; i < bytes.length; i++) {
    const digit = digits[bytes[i]];
    const rank = digit < RANGE ? digit : (digit - RANGE + 1) * RANGE + digits[bytes[++i]];
    bytes[length++] = ranking[rank];
  }
  return bytes.subarray(0, length);
}
