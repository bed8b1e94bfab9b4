// What the scripts share with each other and with src/platform/.

type OnReply = (reply: string, last: boolean) => void;
/** Asks the engine for at most so many milliseconds, and returns a way to cancel. */
type Solver = (request: string, milliseconds: number, onReply: OnReply) => () => void;
type Job = { id: number; request: string; milliseconds: number };
/** A job to do, or the id of one to drop. */
type Order = Job | { id: number };
type Answer = { id: number; text: string; last: boolean };

/** The exports of crates/engine. */
type Engine = {
  memory: WebAssembly.Memory;
  reserve(length: number): number;
  buffer(): number;
  start(): void;
  step(): number;
  reply(): number;
};

/** Hears the platform's save and student id. */
type Hear = (save: string, student: string) => void;

interface Gradebook {
  connect(hear: Hear): void;
  save(state: string, marks: number, finished: boolean): void;
}

interface Host extends Gradebook {
  /** Whether the platform's save is the only one to trust, as with SCORM's attempts. */
  ownsSaves: boolean;
  isListening: boolean;
  twinsBefore: number;
  emit(
    name: string,
    game: string,
    board: string,
    moves: number,
    assisted: boolean,
    record: string,
  ): void;
}

interface ReleaseFiles {
  isOneFile: boolean;
  /** Where a file of this release is. In the one-file edition this works for SVG only. */
  address(name: string): string;
  bytes(name: string): Promise<Uint8Array<ArrayBuffer>>;
  runScript(name: string): Promise<void>;
  addStyles(name: string): Promise<void>;
}

interface Ninefold extends Pick<ReleaseFiles, "isOneFile" | "address" | "bytes"> {
  solve: Solver;
  host: Host;
  crash(detail: string): void;
}

interface ScormApi {
  LMSInitialize(empty: ""): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(empty: ""): string;
  LMSFinish(empty: ""): string;
}

interface Window {
  ninefold: Ninefold;
  API?: ScormApi;
}

declare function wasm_bindgen(options: { module_or_path: BufferSource }): Promise<unknown>;
