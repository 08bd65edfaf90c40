// What web/build supplies.
declare const DOWNLOAD_SIZES: Record<string, number>;
declare module "*.py" {
  const text: string;
  export default text;
}
declare module "*.h" {
  const text: string;
  export default text;
}
