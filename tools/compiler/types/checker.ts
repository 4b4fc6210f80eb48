// Asks TypeScript's checker what the operands in a file can be. It is loaded only when the cache has no answer.
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from './typescript.cjs';
import * as K from './kinds.ts';
import { machineTypesOf } from './machine-types.ts';
import { operandKeys, type Operation } from './operations.ts';
import type { MachineTypes } from './shape.ts';
import { withReached } from '../reached.ts';
import { remembered } from '../remembered.ts';

export interface Answers {
  /** By operand. */
  kinds: Record<string, K.Kinds | undefined>;
  /** The files that they depend on. */
  files: string[];
}

/** The project's own settings only say where imports lead. */
const OPTIONS: ts.CompilerOptions = {
  strict: true,
  target: ts.ScriptTarget.ES2023,
  lib: ['lib.es2023.d.ts'],
  module: ts.ModuleKind.Preserve,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  allowImportingTsExtensions: true,
  resolveJsonModule: true,
  // As for the bundler. A file's own names must not merge with Espruino's globals.
  moduleDetection: ts.ModuleDetectionKind.Force,
  noEmit: true,
  types: [],
};
/** Read whatever the project's settings say. They come last, so that its own constants prevail. */
const BOARD_TYPES = fileURLToPath(new URL('../../../lib/pico.d.ts', import.meta.url));
/** Whatever copies are installed, a build uses our own. */
const OUR_PACKAGES = /^(xstate|statecade)($|\/)/;
/** A number whose type has this property is declared to be WHOLE. */
const INDEX_BRAND = 'isIndex';

function operationOf(node: ts.Node): Operation<ts.Node> | undefined {
  if (ts.isBinaryExpression(node)) {
    const operator = ts.tokenToString(node.operatorToken.kind)!;
    return operator === '=' || operator === ',' ? undefined : [operator, [node.left, node.right]];
  }
  if (ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node))
    return [ts.tokenToString(node.operator)!, [node.operand]];
  if (ts.isElementAccessExpression(node)) return ['[]', [node.expression, node.argumentExpression]];
  if (ts.isSpreadElement(node) || ts.isSpreadAssignment(node)) return ['...', [node.expression]];
  if (ts.isArrayBindingPattern(node)) return ['[,]', [node]];
  if (ts.isForInStatement(node) || ts.isForOfStatement(node)) return ['for', [node.expression]];
  if (!ts.isCallExpression(node) && !ts.isNewExpression(node)) return undefined;
  const { expression: callee, arguments: args = [] } = node;
  if (ts.isIdentifier(callee)) return ['()', [callee, ...args]];
  return ts.isPropertyAccessExpression(callee)
    ? ['()', [callee.expression, ...args], callee.name]
    : undefined;
}

function firstToken(node: ts.Node): ts.Node {
  if (ts.isParenthesizedExpression(node) || ts.isTypeAssertionExpression(node))
    return firstToken(node.expression);
  const first = node.forEachChild((child) => child);
  return first?.pos === node.pos ? firstToken(first) : node;
}

const PRIMITIVES: [ts.TypeFlags, K.Kinds][] = [
  [ts.TypeFlags.NumberLike, K.NUMBER],
  [ts.TypeFlags.StringLike, K.STRING],
  [ts.TypeFlags.BooleanLike, K.BOOLEAN],
  [ts.TypeFlags.Null, K.NULL],
  [ts.TypeFlags.Undefined, K.ABSENT],
];

export class Checker {
  readonly #program: ts.Program;
  readonly #checker: ts.TypeChecker;
  /** For each file, those that it imports and the settings that led to them. */
  readonly #sources = new Map<string, string[]>();
  readonly #settings = new Map<string, [ts.CompilerOptions, files: string[]]>();
  readonly #known = new Map<ts.Type, K.Kinds>();
  /** Values that a type which is no more than a shape can hold. */
  readonly #samples: [ts.Type, K.Kinds][];

  /** With `project`, it reads JavaScript and its JSDoc too, and finds global types as `tsc` would. */
  constructor(roots: string[], project?: ts.CompilerOptions) {
    const allowJs = !!project;
    const options: ts.CompilerOptions = { ...OPTIONS, allowJs, ...project };
    if (project) options.moduleDetection = ts.ModuleDetectionKind.Legacy;
    const host = ts.createCompilerHost(OPTIONS);
    host.jsDocParsingMode = ts.JSDocParsingMode[allowJs ? 'ParseForTypeInfo' : 'ParseNone'];
    host.resolveModuleNameLiterals = (names, file) =>
      names.map(({ text }) => this.#resolve(text, file));
    this.#program = ts.createProgram([...roots, BOARD_TYPES], options, host);
    const checker = (this.#checker = this.#program.getTypeChecker());
    const named = (name: string): ts.Type =>
      checker.getDeclaredTypeOfSymbol(
        checker.resolveName(name, undefined, ts.SymbolFlags.Type, false)!,
      );
    this.#samples = [
      [checker.getStringType(), K.STRING],
      [checker.getNumberType(), K.NUMBER],
      [checker.getBooleanType(), K.BOOLEAN],
      [named('Date'), K.DATE],
      [named('Function'), K.FUNCTION],
    ];
  }

  #settingsFor(folder: string): [ts.CompilerOptions, string[]] {
    const path = ts.findConfigFile(folder, (name) => ts.sys.fileExists(name));
    if (!path) return [OPTIONS, []];
    return remembered(this.#settings, path, () => {
      const config = ts.readJsonConfigFile(path, (name) => ts.sys.readFile(name));
      const host = { ...ts.sys, readDirectory: (): string[] => [] };
      const { options } = ts.parseJsonSourceFileConfigFileContent(config, host, dirname(path));
      return [{ ...options, ...OPTIONS }, [path, ...(config.extendedSourceFiles ?? [])]];
    });
  }

  #resolve(name: string, file: string): ts.ResolvedModuleWithFailedLookupLocations {
    const isOurs = OUR_PACKAGES.test(name);
    const [options, settings] =
      isOurs || name.startsWith('.') ? [OPTIONS, []] : this.#settingsFor(dirname(file));
    const from = isOurs ? fileURLToPath(import.meta.url) : file;
    const found = ts.resolveModuleName(name, from, options, ts.sys);
    const target = found.resolvedModule?.resolvedFileName ?? [];
    this.#sources.set(file, (this.#sources.get(file) ?? []).concat(settings, target));
    return found;
  }

  /** With a type such as `{ length: number }` or `ArrayLike<number>`, the value may be a list or text. */
  #kindsOfObject(type: ts.Type): K.Kinds {
    const checker = this.#checker;
    if (checker.isArrayType(type) || checker.isTupleType(type)) {
      const item = type.getNumberIndexType()!;
      const items = item.isUnion() ? item.types : [item];
      return items.every((it) => it.flags & ts.TypeFlags.NumberLike) ? K.NUMBER_ARRAY : K.ARRAY;
    }
    const name = type.getSymbol()?.name ?? '';
    const builtIn = name === 'Date' ? K.DATE : K.kindOfTypedArray(name);
    if (builtIn) return builtIn | (name === 'Uint8ClampedArray' ? K.CLAMPED : 0);
    if (type.getCallSignatures().length || type.getConstructSignatures().length) return K.FUNCTION;
    const required = type.getProperties().filter((it) => !(it.flags & ts.SymbolFlags.Optional));
    const fits = (sample: object): boolean =>
      required.every(({ name }) => name in sample || name.startsWith('__@'));
    const isTable = !required.length && (type.getProperties().length || type.getStringIndexType());
    if (isTable) return K.OBJECT;
    const lists =
      (type.getNumberIndexType() || fits([]) ? K.ARRAY : 0) |
      // To Espruino, an ArrayBuffer is a typed array of bytes.
      (fits(new Uint8Array()) || required.some(({ name }) => name === 'byteLength')
        ? K.TYPED_ARRAY
        : 0);
    return this.#samples.reduce(
      (kinds, [sample, kind]) => kinds | (checker.isTypeAssignableTo(sample, type) ? kind : 0),
      K.OBJECT | lists,
    );
  }

  #classify(type: ts.Type): K.Kinds {
    if (type.isUnion()) return type.types.reduce((all, part) => all | this.#kindsOf(part), 0);
    if (type.isIntersection()) {
      const parts = type.types.map((part) => this.#kindsOf(part));
      // A brand adds nothing to what it is put on.
      const kinds = parts.find((it) => !(it & K.OBJECT)) ?? parts.reduce((all, it) => all & it);
      return kinds & K.NUMBER && type.getProperty(INDEX_BRAND) ? K.WHOLE : kinds;
    }
    if (type.isNumberLiteral()) return K.kindOfNumber(type.value);
    if (type.isStringLiteral()) return K.kindOfText(type.value);
    const primitive = PRIMITIVES.find(([flags]) => type.flags & flags);
    if (primitive) return primitive[1];
    if (type.flags & ts.TypeFlags.Object) return this.#kindsOfObject(type);
    if (type.flags & ts.TypeFlags.NonPrimitive) return K.OBJECT | K.LIST | K.DATE | K.FUNCTION;
    const bound = this.#checker.getBaseConstraintOfType(type);
    return bound && bound !== type ? this.#kindsOf(bound) : K.ANY;
  }

  #kindsOf(type: ts.Type): K.Kinds {
    return remembered(this.#known, type, () => this.#classify(type));
  }

  #kindsAt(node: ts.Node): K.Kinds {
    const isLength = ts.isPropertyAccessExpression(node) && node.name.text === 'length';
    if (isLength && !(this.#kindsAt(node.expression) & ~(K.LIST | K.STRING))) return K.WHOLE;
    // A parameter with no type is given a tuple of `any` in its pattern's shape, whatever is passed.
    const isTyped = (item: ts.ArrayBindingElement): boolean =>
      ts.isBindingElement(item) &&
      ts.isIdentifier(item.name) &&
      !(item.initializer ?? item.dotDotDotToken) &&
      this.#kindsAt(item.name) !== K.ANY;
    if (ts.isArrayBindingPattern(node) && !node.elements.some(isTyped)) return K.ANY;
    // Their types are the slowest to work out, and the passes can see what they are.
    const isPlain = ts.isFunctionLike(node) || ts.isObjectLiteralExpression(node);
    return isPlain || ts.isSpreadElement(node)
      ? K.ANY
      : this.#kindsOf(this.#checker.getTypeAtLocation(node));
  }

  #filesBehind(file: string): string[] {
    const hasGlobals = (source: ts.SourceFile): boolean =>
      !ts.isExternalModule(source) ||
      source.statements.some(
        (it) =>
          ts.isModuleDeclaration(it) &&
          !!(it.flags & ts.NodeFlags.GlobalAugmentation || ts.isStringLiteral(it.name)),
      );
    const shared = this.#program
      .getSourceFiles()
      .filter((it) => !this.#program.isSourceFileDefaultLibrary(it) && hasGlobals(it));
    const roots = [file, ...shared.map(({ fileName }) => fileName)];
    return [...withReached(roots, (each) => this.#sources.get(each) ?? [])];
  }

  /** The types of the machine that `file` exports under this name. */
  machineIn(file: string, name: string): MachineTypes & { files: string[] } {
    const checker = this.#checker;
    const source = this.#program.getSourceFile(file);
    const module = source && checker.getSymbolAtLocation(source);
    const symbol = module && checker.getExportsOfModule(module).find((it) => it.name === name);
    const types = machineTypesOf(checker, symbol && checker.getTypeOfSymbol(symbol));
    return { ...types, files: this.#filesBehind(source?.fileName ?? file) };
  }

  answersFor(file: string): Answers {
    const source = this.#program.getSourceFile(file);
    const kinds: Answers['kinds'] = {};
    const startOf = (node: ts.Node): string => {
      const start = firstToken(node).getStart(source);
      const { line, character } = source!.getLineAndCharacterOfPosition(start);
      return `${line + 1}:${character}`;
    };
    const visit = (node: ts.Node): void => {
      const operation = operationOf(node);
      // Should two have one key, neither may get the other's answer.
      for (const [key, operand] of operation ? operandKeys(node, operation, startOf) : [])
        kinds[key] = key in kinds ? undefined : this.#kindsAt(operand);
      node.forEachChild(visit);
    };
    if (source) {
      // Asked first from within, the type of a callback's parameter can come out as `any`.
      this.#program.getSemanticDiagnostics(source);
      visit(source);
    }
    return { kinds, files: this.#filesBehind(source?.fileName ?? file) };
  }
}
