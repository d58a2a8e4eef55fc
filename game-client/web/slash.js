// A proxy may serve the top page at /wordle, from where each relative link leads astray.
if (!location.pathname.endsWith("/")) {
  const top = `${location.origin}${location.pathname}/`;
  void fetch(`${top}slash`, { method: "POST" }).finally(() => location.replace(top + location.search));
}
