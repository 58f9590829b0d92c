import type { Socket } from 'node:net';

const LONGEST_MESSAGE = 65_536;

/**
 * One line from another Recreo process, or '' if none came. A Windows pipe cannot be half closed, so a line break ends
 * the message. Recreo 1.0 sent none and closed its half instead, which still counts.
 */
export function readMessage(socket: Socket): Promise<string> {
  return new Promise((resolve) => {
    let received = '';
    socket.setEncoding('utf8').on('data', (chunk: string) => {
      received += chunk;
      if (received.length > LONGEST_MESSAGE) socket.destroy();
      else if (received.endsWith('\n')) resolve(received);
    });
    socket.on('end', () => resolve(received));
    socket.on('close', () => resolve(''));
    socket.on('error', () => socket.destroy());
  });
}

export function asMessage(value: unknown): string {
  return `${JSON.stringify(value)}\n`;
}
