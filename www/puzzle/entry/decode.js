// A file does not name its encoding, so this tries the likely ones, the surest first.

// Pictures, archives and documents all have a zero byte early on, and text has none.
const SNIFFED_BYTES = 8192;

/** @type {[RegExp, string][]} */
const CODE_PAGES = [
  [/^ja\b/, "shift_jis"],
  [/^zh-(TW|HK|Hant)/, "big5"],
  [/^zh\b/, "gbk"],
  [/^(ru|uk|bg|be)\b/, "windows-1251"],
];

/**
 * Korean text is nearly all pairs of bytes from 0xA1 up. That it decodes proves little: the
 * Western "…D" is a valid, if rare, Korean syllable.
 * @param {Uint8Array} bytes
 */
function looksKorean(bytes) {
  let balance = 0;
  for (let i = 0; i < bytes.length; i++) {
    if (bytes[i] >= 0x80) balance += bytes[i++] >= 0xa1 && bytes[i] >= 0xa1 ? 1 : -1;
  }
  return balance > 0;
}

/** @type {(bytes: Uint8Array, encoding: string | undefined) => string | undefined} */
function decodeStrictly(bytes, encoding) {
  try {
    return encoding && new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/**
 * Returns null for a file that is not text, such as a picture.
 * @type {(bytes: Uint8Array, locale: string) => string | null}
 */
export function decodeText(bytes, locale) {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  if (bytes.subarray(0, SNIFFED_BYTES).includes(0)) return null;
  return (
    decodeStrictly(bytes, "utf-8") ??
    decodeStrictly(bytes, CODE_PAGES.find(([pattern]) => pattern.test(locale))?.[1]) ??
    new TextDecoder(looksKorean(bytes) ? "euc-kr" : "windows-1252").decode(bytes)
  );
}
