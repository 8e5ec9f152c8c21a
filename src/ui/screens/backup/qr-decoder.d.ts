/** The decoder alone. The library's camera wrapper is half as large again, and does not say why a camera failed. */
declare module "qr-scanner/qr-scanner-worker.min.js" {
  export function createWorker(): Worker;
}
