// What web/build supplies.
declare const PYTHON_BYTES: number;
declare module "*.py" {
  const text: string;
  export default text;
}
