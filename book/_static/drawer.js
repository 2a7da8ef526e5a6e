// On a phone the lists of contents are drawers, which the theme leaves open after a tap.
document.addEventListener("click", ({ target }) => {
  target.closest("dialog[id$='sidebar-modal'] a[href]")?.closest("dialog").close();
});
