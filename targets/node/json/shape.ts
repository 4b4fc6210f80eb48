// A format as JSON Schema. Editors read it, and so do the tidying and the messages.
import * as z from 'zod';
import { either, sameWord } from './spelling.ts';

/** The part of JSON Schema that the formats use. */
export interface Shape {
  type?: string | string[];
  properties?: Record<string, Shape>;
  required?: string[];
  items?: Shape;
  minItems?: number;
  maxItems?: number;
  enum?: (string | number)[];
  minimum?: number;
  maximum?: number;
  maxLength?: number;
}

export const shapeOf = (schema: z.ZodType): Shape =>
  z.toJSONSchema(schema, {
    // The draft that editors support best.
    target: 'draft-7',
    override({ jsonSchema }) {
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
    },
  }) as Shape;

/** The allowed values, with one spelling of each. */
export function choicesOf(shape: Shape): string[] {
  const words = (shape.enum ?? []).map(String);
  return words.filter((word) => sameWord(word, words) === word);
}

/** Completes "Give …". */
export function wanted(shape: Shape): string {
  if (shape.enum) return either(choicesOf(shape));
  const range = shape.maximum === undefined ? '' : ` from ${shape.minimum} to ${shape.maximum}`;
  switch (shape.type) {
    case 'integer':
      return `a whole number${range}`;
    case 'number':
      return `a number${range}`;
    case 'boolean':
      return 'true or false';
    case 'string':
      return shape.maxLength ? `text of at most ${shape.maxLength} characters` : 'text in quotes';
    case 'array':
      return shape.maxItems
        ? `a list of at most ${shape.maxItems} entries`
        : `a list with at least one entry, each ${wanted(shape.items!)}`;
    case 'object': {
      const keys = shape.required ?? Object.keys(shape.properties!);
      return `an object such as { ${keys.map((key) => `"${key}": …`).join(', ')} }`;
    }
    default:
      return 'a number or text';
  }
}
