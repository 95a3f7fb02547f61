/** A generous guess at a text's width in em, from which a stylesheet picks a size that fits on one line. */
export function widthInEm(text: string) {
  let width = 0;
  for (const character of text) {
    if (/\p{Extended_Pictographic}/u.test(character)) width += 1.3;
    else if (/[MWmw@%]/.test(character)) width += 1.12;
    else if (/[^ -~]/.test(character)) width += 1.01;
    else width += 0.7;
  }
  return Math.max(width, 1);
}
