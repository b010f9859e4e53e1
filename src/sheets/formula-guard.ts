// A spreadsheet runs a CSV cell that starts like a formula, and shows one behind an apostrophe as text.
// Apostrophes already there get one more, so that reading the file back gives the text as it was.

export function guardFormula(text: string): string {
  return /^'*[=+\-@\t\r]/.test(text) ? `'${text}` : text;
}

export function unguardFormula(text: string): string {
  return /^'+[=+\-@\t\r]/.test(text) ? text.slice(1) : text;
}
