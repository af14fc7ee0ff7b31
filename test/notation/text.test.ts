import { expect, test } from 'vitest';
import { decodeText, FileDecoder } from '../../js/notation/text.ts';

test.for([
  ['UTF-8', Buffer.from('Réti ♘ 😀 Таль'), 'Réti ♘ 😀 Таль'],
  ['UTF-8 with a byte-order mark', Buffer.from('\ufeffRéti'), 'Réti'],
  ['Latin-1', Buffer.from('Réti Hübner é', 'latin1'), 'Réti Hübner é'],
  ['Windows-1252', Buffer.from('1\x960 \x93a\x94', 'latin1'), '1–0 “a”'],
  ['both in one file', Buffer.concat([Buffer.from('Réti ', 'latin1'), Buffer.from('Réti')]), 'Réti Réti'],
  ['UTF-16LE', Buffer.from('\ufeffRéti ♘', 'utf16le'), 'Réti ♘'],
  ['UTF-16BE', Buffer.from('\ufeffRéti ♘', 'utf16le').swap16(), 'Réti ♘'],
  ['nothing', Buffer.alloc(0), ''],
])('decodes %s, whole or a byte at a time', ([, bytes, text]) => {
  expect(decodeText(bytes)).toBe(text);
  const decoder = new FileDecoder();
  const pieces = [...bytes].map((byte) => decoder.decode(Uint8Array.of(byte)));
  expect(pieces.join('') + decoder.decode(new Uint8Array(0), true)).toBe(text);
});
