// Runs before the first paint, so that a dark page never flashes light.
document.documentElement.dataset.theme =
  localStorage.getItem("szilank-theme") ??
  (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");

// A language that a link has named holds for the pages after it too.
for (const lang of new URLSearchParams(location.search).getAll("lang").filter((each) => /^\w\w$/.test(each))) {
  document.cookie = `szilank-lang=${lang}; path=/; max-age=31536000; samesite=lax`;
}
