// What the scripts that run Python share with each other and with crates/workshop/src/python/.

interface PythonFiles {
  address(name: string): string;
  /** `onProgress` hears how much of them all has come, from 0 to 1. */
  getAll(names: string[], onProgress?: (share: number) => void): Promise<Blob[]>;
}

type SandboxFailure = "Blocked" | "Timeout" | "Crashed" | "Stopped";

interface Sandbox {
  /** The worker's answer. It fails with a `SandboxFailure`, after which the sandbox is closed. */
  ask(
    question: PythonQuestion,
    milliseconds: number,
    onPrinted?: (text: string) => void,
  ): Promise<unknown>;
  /** Ends the worker. The open question, and each later one, fails so. */
  close(failure: SandboxFailure): void;
}

interface PythonSetup {
  wasm: Blob;
  library: Blob;
  /** The name and text of each of the harness's files. */
  harness: [string, string][];
  /** The memory to begin from. */
  snapshot?: Blob;
}

type PythonQuestion =
  { start: PythonSetup } | { calibrate: true } | { snapshot: true } | { run: string };

type StartingPython = { sandbox: Sandbox; ready: Promise<void> };

interface PythonSupply {
  /** A Python in which no student's code has run. */
  take(): StartingPython;
  /** Starts the next one, unless there is one. */
  refill(): void;
}

interface Interpreter {
  /** What the harness replies. It fails with a name that failure.rs knows. */
  run(request: string, milliseconds: number): Promise<string>;
  /** The beginning of what the latest run has printed, even if it failed. */
  printed(): string;
  stop(): void;
}

interface Window {
  /** Both fail with the name of one of Rust's `LoadError`s. */
  ninefoldPython: {
    load(
      harness: string,
      onProgress: (share: number) => void,
    ): Promise<{ slowness: number; interpreter(): Interpreter }>;
    editor(): Promise<unknown>;
  };
}
