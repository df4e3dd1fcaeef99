// The build embeds these as text.
declare module "*.yaml" {
  const text: string;
  export default text;
}
