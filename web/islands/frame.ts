/** Runs on every page. */
document.documentElement.classList.add("scripted");
