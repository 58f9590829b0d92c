import { Collection } from './collection.js';
import { type AppendingDisk, readOnly } from './disk.js';
import type { DataFolder } from './document-file.js';
import { finishRestore } from './folder-swap.js';
import { IDENTITY, identify } from './identity.js';
import { Journal } from './journal.js';
import type { VitalDocument } from './spared-file.js';
import { Store } from './store.js';

export interface OpenStore {
  store: Store;
  secret: string;
  close(): Promise<void>;
}

/** Reads the vital documents without writing or logging anything, so that a folder that is refused stays untouched. */
async function check(dataFolder: DataFolder & { disk: AppendingDisk }, vital: VitalDocument<unknown>[]): Promise<void> {
  const trial = { folder: dataFolder.folder, disk: readOnly(await Journal.load(dataFolder)), log: () => undefined };
  for (const document of vital) await new Collection(document.collection, document, trial).get(document.id);
}

/** Opens a data folder, which the caller has locked, whatever a crash has left in it. */
export async function openStore(
  dataFolder: DataFolder & { disk: AppendingDisk },
  vital: VitalDocument<unknown>[],
): Promise<OpenStore> {
  const { folder, disk, log } = dataFolder;
  if (await finishRestore(folder, disk)) log('A restore had been cut short, and has now been finished');
  await check(dataFolder, [IDENTITY, ...vital]);
  const secret = await identify(dataFolder, { willWrite: true });
  const journal = await Journal.open(dataFolder);
  const store = new Store({ folder, disk: journal, log });
  return { store, secret, close: () => store.close().then(() => journal.close()) };
}
