// Fetching the page's own files. web/build ships those of Python and of the compiler compressed.

/** Throws an error that names the file, unless it is there. @param {string} file @param {string} suffix */
export async function fetchFile(file, suffix = "") {
  const response = await fetch(file + suffix).catch(() => undefined);
  if (!response?.ok) throw new Error(`${file} could not be fetched${response ? ` (status ${response.status})` : ""}`);
  return response;
}

/** @param {string} file @param {number} size @param {(bytes: number) => void} onBytes */
async function download(file, size, onBytes) {
  const response = await fetchFile(file, ".gzipped");
  const counter = new TransformStream({
    transform(chunk, next) {
      onBytes(chunk.length);
      next.enqueue(chunk);
    },
  });
  const bytes = await new Response(response.body?.pipeThrough(counter)).arrayBuffer().catch(() => undefined);
  if (bytes?.byteLength !== size) throw new Error(`${file} did not arrive whole`);
  return bytes;
}

/**
 * Downloads a whole folder, and from then on answers this worker's fetches from it. The libraries
 * that ask for these files neither report progress nor give up when one fails.
 * @param {string} folder @param {import("./judge/solution_worker.js").OnProgress} onProgress
 */
export async function serveFromMemory(folder, onProgress) {
  const sizes = Object.entries(DOWNLOAD_SIZES).filter(([file]) => file.startsWith(`${folder}/`));
  const total = sizes.reduce((sum, [, size]) => sum + size, 0);
  let loaded = 0;
  onProgress(loaded, total);
  const downloads = sizes.map(async ([file, size]) => [file, await download(file, size, (bytes) => onProgress((loaded += bytes), total))]);
  const files = Object.fromEntries(await Promise.all(downloads));
  globalThis.fetch = async (address) => {
    const name = String(address).split("/").at(-1);
    const body = new Response(files[`${folder}/${name}`]).body?.pipeThrough(new DecompressionStream("gzip"));
    return new Response(body, { headers: { "Content-Type": "application/wasm" } });
  };
}
