// What the scripts share with each other and with src/browser/.

type OnReply = (reply: string, last: boolean) => void;
/** Asks the engine for at most so many milliseconds, and returns a way to cancel. */
type Solver = (request: string, milliseconds: number, onReply: OnReply) => () => void;
/** `helpers` is how many other engines could help with it. */
type Job = { id: number; request: string; milliseconds: number; helpers?: number };
/** The news of an engine that shares job `id`. */
type News = { id: number; news: string };
/** A job to do, news for one, or the id of one to drop. */
type Order = Job | News | { id: number };
/** A reply for whoever asked, news for the engines that share the job, or a job for a helper. */
type Answer = { id: number; text: string; last: boolean } | News | Job;
type RunningEngine = { send(order: Order): void; stop(): void };

/** The exports of crates/engine. */
type Engine = {
  memory: WebAssembly.Memory;
  reserve(length: number): number;
  buffer(): number;
  start(): void;
  step(): number;
  reply(): number;
  helper(): number;
  news(): number;
  hear(): void;
};

interface ReleaseFiles {
  isOneFile: boolean;
  /** Where a file of this release is. In the one-file edition this works for SVG only. */
  address(name: string): string;
  bytes(name: string, onProgress?: (received: number) => void): Promise<Uint8Array<ArrayBuffer>>;
  runScript(name: string): Promise<void>;
  addStyles(name: string): Promise<void>;
}

/** A folder of locales/. */
interface Language {
  tag: string;
  name: string;
  direction: "ltr" | "rtl";
  /** The file of the release that has its messages. English has none. */
  file: string | null;
  /** The messages of its start.ftl. */
  start: Record<string, string>;
}

interface Ninefold extends Pick<ReleaseFiles, "isOneFile" | "address" | "bytes"> {
  solve: Solver;
  crash(detail: string): void;
  languages: Language[];
  /** The one that is shown. src/browser/language.rs says what the rest is for. */
  language: Language & { locale: string; messages: string };
  linkedLanguage(): string | undefined;
  keepLanguage(fragment: string): string;
  fetchLanguage(setting: string): Promise<string>;
  reloadInLanguage(setting: string): void;
}

/** Starts the binary whose script has run. */
declare function wasm_bindgen(options: { module_or_path: BufferSource }): Promise<unknown>;

interface Window {
  ninefold: Ninefold;
}
