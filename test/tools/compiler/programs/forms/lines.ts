// A form is one line of source, with these marks in it:
//   @N     an expression of the kind N (see kinds.ts). @Z is a few statements.
//   $N     a variable of that kind that may be assigned
//   _a:N   declares a variable, with its type. The marks after the next `=>`, `;` or `) {` may use it.
//   _a~N   the same, but its type is inferred and nothing else assigns to it
//   _a     that variable, or one that only this form knows
//   ^^     the form's variables are out of scope from here on
//   «…»    only in TypeScript
//   {{a b}}  one of these words

export const lines = (text: TemplateStringsArray): string[] =>
  text.raw[0]
    .replace(/\\(`|\$(?=\{))/g, '$1')
    .trim()
    .split(/\s*\n\s*/);
