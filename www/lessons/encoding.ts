// With no <meta charset>, a browser may read UTF-8 as Western European letters, one a byte.
// No byte is lost that way, so they can be read again.

const WESTERN = "windows-1252";
const LETTERS = new TextDecoder(WESTERN).decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
const UTF8_SEQUENCE = new RegExp(`[\xc2-\xf4][${LETTERS.slice(0x80, 0xc0)}]+`, "g");

export function reread(text: string): string {
  if (document.characterSet !== WESTERN) return text;
  return text.replace(UTF8_SEQUENCE, (misread) => {
    const letter = new TextDecoder().decode(Uint8Array.from(misread, (byte) => LETTERS.indexOf(byte)));
    return letter.includes("\ufffd") ? misread : letter;
  });
}

export function rereadPage(): void {
  for (const element of document.querySelectorAll("*")) {
    for (const node of [...element.childNodes, ...element.attributes]) {
      const text = node.nodeValue && reread(node.nodeValue);
      if (text !== node.nodeValue) node.nodeValue = text;
    }
  }
}
