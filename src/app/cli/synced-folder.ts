/** The folders that these services make, as in "OneDrive - Hill School" or macOS's "CloudStorage/GoogleDrive-ana". */
const SERVICES: [name: string, folder: RegExp][] = [
  ['OneDrive', /^OneDrive( ?- ?.+)?$/i],
  ['Dropbox', /^Dropbox( \(.+\))?$/i],
  ['Google Drive', /^(Google ?Drive(-.+)?|My Drive|Mi unidad)$/i],
  ['iCloud', /^(iCloud ?Drive|Mobile Documents)$/i],
];

/** The service that would copy this folder, and the pupils' names in it, to the internet. It is told by the path alone. */
export function syncedBy(folder: string): string | undefined {
  const names = folder.split(/[\\/]/);
  return SERVICES.find(([, pattern]) => names.some((name) => pattern.test(name)))?.[0];
}
