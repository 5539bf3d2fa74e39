// The student's predictions, and the folded answers.

/** A step's figure gives its numbers away only once its answer is open. The page's state follows the answers alone. */
export function connectAnswers(): void {
  const answers = [...document.querySelectorAll<HTMLDetailsElement>(".answer")];
  const all = document.querySelector<HTMLInputElement>("#answers");
  if (!all) return;
  const follow = (): void => {
    all.checked = answers.every(({ open }) => open);
    for (const answer of answers) {
      const step = answer.closest("section");
      const river = step?.querySelector("kawanami-river");
      step?.classList.toggle("answered", answer.open);
      if (river?.hasAttribute("hide-answers") === answer.open) river.toggleAttribute("hide-answers");
    }
  };
  all.addEventListener("change", () => {
    for (const answer of answers) answer.open = all.checked;
    follow();
  });
  for (const answer of answers) answer.addEventListener("toggle", follow);
  addEventListener("pageshow", follow);
}

/** They last as long as the tab, in every language. On a shared computer, the next student does not see them. */
export function keepPredictions(): void {
  const lesson = location.pathname.replace(/(\.\w\w)?(\.html)?$/, "");
  const keyOf = ({ name }: HTMLTextAreaElement): string => `kawanami ${lesson} ${name}`;
  const boxes = [...document.querySelectorAll<HTMLTextAreaElement>("main textarea[name]")];
  const restore = (): void => {
    for (const box of boxes) box.value = sessionStorage.getItem(keyOf(box)) ?? box.value;
  };
  try {
    restore();
  } catch {
    // A sandbox has no storage.
    return;
  }
  for (const box of boxes) box.addEventListener("input", () => sessionStorage.setItem(keyOf(box), box.value));
  // She may have typed on in the other language, and come Back.
  addEventListener("pageshow", restore);
}
