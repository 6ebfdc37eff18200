// Receives the compiled library, and then passes requests to it and replies from it.

interface Exports {
  memory: WebAssembly.Memory;
  resize(length: number): void;
  start(): number;
  length(): number;
  call(): void;
}

const PROGRESS_MS = 200;

let compiled: WebAssembly.Module;
let instance: Promise<Exports>;
let reported = 0;

function buffer(library: Exports): Uint8Array {
  return new Uint8Array(library.memory.buffer, library.start() >>> 0, library.length());
}

function send(library: Exports): void {
  postMessage(new TextDecoder().decode(buffer(library)));
  reported = performance.now();
}

async function instantiate(): Promise<Exports> {
  const worker = { due: () => performance.now() - reported > PROGRESS_MS, progress: () => send(library) };
  const library = (await WebAssembly.instantiate(compiled, { worker })).exports as unknown as Exports;
  return library;
}

async function answer(request: string): Promise<void> {
  try {
    const [library, bytes] = [await instance, new TextEncoder().encode(request)];
    library.resize(bytes.length);
    buffer(library).set(bytes);
    reported = performance.now();
    library.call();
    send(library);
  } catch {
    instance = instantiate();
    postMessage(JSON.stringify({ Err: 'the browser ran out of memory; the unflip program goes further' }));
  }
}

onmessage = ({ data }: MessageEvent<WebAssembly.Module | string>) => {
  if (typeof data === 'string') return answer(data);
  compiled = data;
  instance = instantiate();
};
