import type { IncomingMessage } from 'node:http';
import { Busboy } from '@fastify/busboy';
import { Form, type Upload } from '../../lib/form.js';

/**
 * Reads a form with files as it arrives, so that a file past `mostBytes` is dropped while the text around it is kept.
 * The result is null if the text itself is past the limit. It rejects if the body is not multipart after all.
 */
export function readMultipart(request: IncomingMessage, mostBytes: number): Promise<Form | null> {
  return new Promise((resolve, reject) => {
    const fields = new URLSearchParams();
    const uploads: [string, Upload][] = [];
    let textBytes = 0;
    let fileBytes = 0;
    const headers = { 'content-type': request.headers['content-type'] ?? '' };
    const parser = new Busboy({ headers, limits: { fieldSize: mostBytes } });
    parser.on('field', (name, value) => {
      textBytes += Buffer.byteLength(`${name}=${value}`);
      if (textBytes <= mostBytes) fields.append(name, value);
    });
    parser.on('file', (field, stream, name) => {
      textBytes += Buffer.byteLength(`${field}=${name}`);
      const chunks: Buffer[] = [];
      stream.on('error', reject).on('data', (chunk: Buffer) => {
        fileBytes += chunk.length;
        if (fileBytes <= mostBytes) chunks.push(chunk);
      });
      stream.on('end', () => {
        const isTooLarge = fileBytes > mostBytes;
        // A file field that was left empty arrives as a file with no name.
        if (!name || textBytes > mostBytes) return;
        uploads.push([field, { name, bytes: new Uint8Array(Buffer.concat(isTooLarge ? [] : chunks)), isTooLarge }]);
      });
    });
    parser.on('finish', () => resolve(textBytes > mostBytes ? null : new Form(fields, uploads)));
    parser.on('error', reject);
    request.on('error', reject).pipe(parser);
  });
}
