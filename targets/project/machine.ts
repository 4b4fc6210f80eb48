// The project that is one machine, with its parts.
import { parse } from 'node:path';
import type { AnyStateMachine } from 'xstate';
import type { FolderOptions } from '../../tools/chart/export/folder.ts';
import { checkModule } from '../../tools/compiler/module.ts';
import { UserError } from '../../tools/errors/user-error.ts';
import type { WatchDevice, WatchEmulation } from '../banglejs2/board/emulator/device.ts';
import { EmulatedMachine } from '../banglejs2/board/emulator/machine-device.ts';
import type { Board } from '../boards/board.ts';
import { boardNamed } from '../boards/index.ts';
import type { Device } from '../node/device.ts';
import type { Fittings } from '../node/mock-machine.ts';
import { fittingsOf, NodeMachine } from '../node/node-machine.ts';
import { machinePartsOn } from '../node/parts/index.ts';
import type { Part, Start } from '../node/parts/part.ts';
import { bundleProgram } from '../node/program/bundle.ts';
import { examine } from '../node/program/evaluate.ts';
import { machineExport, machineIn } from '../node/program/machine.ts';
import type { Program } from '../node/program/program.ts';
import { readRules } from '../node/rules.ts';
import { parseScenario, type Step } from '../node/scenario/parse.ts';
import { MachineSession } from '../node/session/machine-session.ts';
import type { Session } from '../node/session/session.ts';
import { couldMissUsb } from '../paths/board-starts.ts';
import { planForMachine } from '../paths/machine-subject.ts';
import type { Plan } from '../paths/plan.ts';
import { describeFailure, translate } from '../pico/board/errors.ts';
import { FirmwareMachine } from '../pico/board/firmware/machine-device.ts';
import type { Sample } from '../pico/board/ram-check.ts';
import { CompiledMachine } from '../pico/board/virtual/compiled-machine.ts';
import { checkFit, checkModules, filesOf, type Build } from '../pico/build/storage.ts';
import { sealed } from '../pico/build/seal.ts';
import { writePayload } from '../pico/flasher/payload.ts';
import {
  checkModuleName,
  describeUpload,
  starterFor,
  uploadModule,
} from '../pico/flasher/upload.ts';
import { machineProbe } from '../pico/monitor/machine-probe.ts';
import type { Probe } from '../pico/monitor/probe.ts';
import { machineSite, type Site } from '../web/site/build.ts';
import { isFreeName, uploadOf, usesStorage } from './installed.ts';
import { forCompiler, moduleIn, withModules } from './module-file.ts';
import type { Makers, Offering } from './offers.ts';
import {
  NO_SNAPSHOT,
  type Emulation,
  type Installing,
  type MachineEntry,
  type Project,
  type SessionOptions,
} from './project.ts';

export class MachineProject implements Project {
  readonly board: Board;
  readonly parts: Part[];
  readonly file: string;
  /** Only the mock target needs it, so a file that runs on nothing but a board can still go to one. */
  #program?: Program;
  #cannotLoad = false;

  constructor(readonly entry: MachineEntry) {
    this.board = boardNamed(entry.board);
    this.parts = machinePartsOn(entry.board);
    this.file = entry.file;
  }

  get sourceFiles(): string[] {
    return this.#program?.files ?? [];
  }

  async whyNoRules(target: 'pico' | 'firmware'): Promise<string | undefined> {
    const program = await this.#bundle();
    if (!examine(program).rules) return undefined;
    if (target === 'firmware') return NO_SNAPSHOT;
    // It takes Babel, which is slow to load.
    const need = (await import('../node/program/rules-apart.ts')).needOfRules(program);
    return need && `they use ${need}, which the compiled module does not share`;
  }

  async load(): Promise<void> {
    try {
      machineIn(await this.#bundle());
      fittingsOf(await this.#bundle());
      readRules(examine(await this.#bundle()).rules, this.file);
    } catch (error) {
      this.#cannotLoad = true;
      throw error;
    }
  }

  async onMock(start: Start): Promise<Device> {
    return new NodeMachine({ ...start, program: await this.#installed() });
  }

  onVirtualBoard(build: Build, start: Start, withRules?: boolean): Device {
    const program = withRules && this.#loaded;
    const exported = program && examine(program).rules;
    const source =
      program && exported
        ? { machine: machineIn(program), rules: readRules(exported, this.file) }
        : undefined;
    const fittings = { ...this.#fittings, modules: build.modules, installed: uploadOf(build) };
    return new CompiledMachine(build.files[0], { ...start, ...fittings }, source);
  }

  onFirmware(
    emulation: Emulation,
    { seed, input, battery }: Start,
    build?: Build,
  ): FirmwareMachine {
    if (build) checkModules(build);
    const onError = (report: string): never => {
      throw new UserError(describeFailure(report, build!));
    };
    // Such a program can be compared only if its cable is as the mock's.
    const asksOfCable = emulation.idealTime && this.#loaded && couldMissUsb(this.#loaded);
    const starting = input !== undefined && { starter: starterFor(this.#name, input, this.board) };
    return new FirmwareMachine({
      ...emulation,
      ...((battery || asksOfCable) && { usb: !battery }),
      seed,
      files: build && filesOf({ ...build, ...starting }),
      parts: this.#fittings.parts,
      onError,
    });
  }

  onWatch(
    { emulator, ...rest }: WatchEmulation,
    { seed, input }: Start,
    build: Build,
  ): WatchDevice {
    checkModules(build);
    return new EmulatedMachine(emulator, {
      ...{ ...rest, seed, files: build.files, parts: this.#fittings.parts },
      starter: input === undefined ? build.starter! : starterFor(this.#name, input, this.board),
      translate: (stack) => translate(stack, build),
      onError(report) {
        throw new UserError(describeFailure(report, build));
      },
    });
  }

  async build({ input }: Start = {}, withMarks?: boolean): Promise<Build> {
    const name = this.#name;
    checkModuleName(name);
    const exportName = this.#loaded && machineExport(this.#loaded);
    const { lean, board } = this.entry;
    const module = await moduleIn(this.file, { lean, board, withMarks, exportName });
    const build = await withModules(module, name, this.file, board);
    for (const { entry } of this.#fittings.parts ?? []) {
      const lack = build.modules?.[entry.module ?? ''];
      if (lack && 'problem' in lack)
        lack.problem = `${entry.module} has only a stand-in, which cannot run on the firmware. ${lack.problem}`;
    }
    return { ...build, starter: starterFor(name, input, this.board) };
  }

  async check(): Promise<void> {
    const exportName = machineExport(await this.#bundle());
    await checkModule(this.file, forCompiler({ exportName, board: this.entry.board }));
  }

  ramSamples(): Sample[] {
    return [[this.#name, parseScenario('wait 2000', this.parts)]];
  }

  async install(options: Installing): Promise<string> {
    const { files, map, modules } = await this.build();
    // The board itself is asked too, which settles it for any other kind.
    if (!options.anyBoard) checkFit({ board: this.board.key, files: files.map(sealed), modules });
    const [{ name, bytes: code }, ...required] = files;
    const status = await uploadModule({
      ...options,
      board: this.board,
      name,
      code,
      map,
      modules,
      required,
    });
    return describeUpload(files, status);
  }

  offers({ input, withMap }: Offering): Makers {
    const pico = async (): Promise<string> => {
      const build = await this.build();
      checkFit({ ...build, files: build.files.map(sealed) });
      const map = withMap ? build.map : undefined;
      // One that was not found may be on the board.
      const missing = Object.entries(build.modules ?? {}).filter(([, it]) => 'problem' in it);
      const modules = Object.fromEntries(missing);
      return writePayload({ files: build.files, map, machine: { input, modules } });
    };
    return this.board.key === 'pico' ? { pico } : {};
  }

  async openSession(options: SessionOptions, running?: Session): Promise<Session> {
    const program = await this.#installed();
    if (!(running instanceof MachineSession)) return new MachineSession(program, options);
    running.reload(program);
    return running;
  }

  async probe({ input }: SessionOptions): Promise<Probe> {
    await this.load();
    return machineProbe(await this.#bundle(), input);
  }

  async site({ seed, input }: Start): Promise<Site> {
    return machineSite(await this.#installed(), { seed, input });
  }

  async planTests(seed: number, tours: Step[]): Promise<Plan> {
    return planForMachine(await this.#installed(), seed, tours);
  }

  async charts(): Promise<[AnyStateMachine, FolderOptions]> {
    return [machineIn(await this.#bundle()), { isShared: true, name: parse(this.file).name }];
  }

  get #name(): string {
    const { file, name = parse(file).name, isTrial } = this.entry;
    return isTrial && !isFreeName(name, this.board, this.#program) ? 'machine' : name;
  }

  get #loaded(): Program | undefined {
    return this.#cannotLoad ? undefined : this.#program;
  }

  /** Empty until `load` has succeeded. */
  get #fittings(): Fittings {
    return this.#loaded ? fittingsOf(this.#loaded) : { board: this.entry.board };
  }

  /** How much room Storage has left is known only once the machine has been compiled. */
  async #installed(): Promise<Program> {
    const program = await this.#bundle();
    if (program.installed || !usesStorage(program)) return program;
    try {
      program.installed = uploadOf(await this.build());
    } catch (error) {
      // What cannot go to a board can still be simulated.
      if (!(error instanceof UserError)) throw error;
      program.installed = {};
    }
    return program;
  }

  async #bundle(): Promise<Program> {
    return (this.#program ??= await bundleProgram(this.file, { board: this.entry.board }));
  }
}
