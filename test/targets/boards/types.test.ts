// Each board's types, as tsc sees them from another project.
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { resolve } from 'node:path';
import ts from 'typescript';
import { folderWith } from '../../support/project.ts';

const WRONG = {
  puckjs: ['B3.set()', 'analogRead(D1)', 'g.clear()', 'E.showMenu()', 'setDeepSleep(1)'],
  pixljs: ['LED2.set()', 'Puck.light()', 'g.theme', 'NRF.setAdvertisin({})'],
  banglejs2: ['Bangle.on("swipe", (way: string) => way)', 'NRF.nfcURL("")', 'digitalRead(LED1)'],
  esp32: ['E.getBattery()', 'analogRead(D4)', 'require("Wifi").conect()', 'NRF.sendHIDReport([])'],
};

const host = ts.createCompilerHost({});
const parsed = new Map();
const getSourceFile = (name, ...rest) =>
  parsed.get(name) ?? parsed.set(name, host.getSourceFile(name, ...rest)).get(name);

test.each(Object.entries(WRONG))('for %s, only the wrong lines are errors', (board, wrong) => {
  const pathOf = folderWith({
    'right.ts': readFileSync(`test/projects/boards/${board}.ts`, 'utf8'),
    'wrong.ts': [...wrong, `/// <reference types="statecade/${board}" />`].reverse().join(';\n'),
  });
  mkdirSync(pathOf('node_modules'));
  symlinkSync(resolve('.'), pathOf('node_modules/statecade'));
  symlinkSync(resolve('node_modules/xstate'), pathOf('node_modules/xstate'));
  const settings = { lib: ['ES2022'], module: 'Preserve', strict: true, types: [] };
  const { options } = ts.convertCompilerOptionsFromJson(settings, '.');
  const program = ts.createProgram(
    ['right.ts', 'wrong.ts'].map((name) => pathOf(name)),
    options,
    { ...host, getSourceFile },
  );
  const errors = program
    .getSourceFiles()
    .filter(({ fileName }) => !fileName.includes('/node_modules/'))
    .flatMap((file) => program.getSemanticDiagnostics(file))
    .map(({ file, start, messageText }) =>
      file.fileName.endsWith('wrong.ts')
        ? wrong.at(-file.getLineAndCharacterOfPosition(start).line)
        : `${file.fileName}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`,
    );
  expect(errors.reverse()).toEqual(wrong);
});
