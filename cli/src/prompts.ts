import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';

/** Asks on the terminal, or takes a line for each answer from a pipe. An answer is undefined once the input has ended. */
export function createPrompts() {
  const { stdin, stdout } = process;
  let isHidden = false;
  const output = new Writable({
    write(chunk, _encoding, done) {
      if (!isHidden) stdout.write(chunk);
      done();
    },
  });
  const reader = createInterface({ input: stdin, output, terminal: stdin.isTTY, historySize: 0 });
  const lines = reader[Symbol.asyncIterator]();
  let isClosed = false;
  reader.once('close', () => {
    isClosed = true;
  });
  reader.on('SIGINT', () => {
    reader.close();
    process.kill(process.pid, 'SIGINT');
  });

  return {
    /** What is typed for a `secret` is not shown. */
    async ask(question: string, { secret = false } = {}): Promise<string | undefined> {
      reader.setPrompt(`${question} `);
      if (!isClosed) reader.prompt();
      isHidden = secret;
      const { value } = await lines.next();
      isHidden = false;
      if (!isClosed && (secret || !stdin.isTTY)) stdout.write('\n');
      return value?.trim();
    },
    close: () => reader.close(),
  };
}

export type Prompts = ReturnType<typeof createPrompts>;
