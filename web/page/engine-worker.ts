// The thread that a demo runs on. The page can end it at any moment, even in an endless loop.
import type { Calls, FromWorker, Reply, ToWorker } from "./protocol";
import { Sandbox } from "./sandbox";

const sandbox = new Sandbox();

async function answer(message: ToWorker): Promise<Reply> {
  if ("call" in message)
    return sandbox.call(message.call, ...(message.values as Parameters<Calls[keyof Calls]>));
  await sandbox.load(message.program);
  return { data: {}, blocks: [] };
}

function send(message: FromWorker, transfer: ArrayBuffer[] = []): void {
  postMessage(message, { transfer });
}

async function serve(message: ToWorker): Promise<void> {
  try {
    const reply = await answer(message);
    send(
      { reply, printed: sandbox.takePrinted() },
      reply.blocks.map((block) => block.buffer),
    );
  } catch (error) {
    const crash = error instanceof Error ? error.message : String(error);
    send({ crash, printed: sandbox.takePrinted() });
  }
}

// Calls wait for the program to load, and are answered in the order that they came.
let queue = Promise.resolve();
onmessage = (event: MessageEvent<ToWorker>) => {
  queue = queue.then(() => serve(event.data));
};
