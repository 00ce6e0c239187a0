/** The files of `routes/`, by name. */
declare module "virtual:routes" {
  const routes: Readonly<Record<string, import("./route.js").Route>>;
  export default routes;
}
