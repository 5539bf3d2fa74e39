// The student's predictions, and the folded answers.
import { pageLanguage, translations } from "./language.ts";
import { FIGURE } from "./markup.ts";

/** A step's figure gives its numbers away only once its answers are open. The page's state follows the answers alone. */
export function connectAnswers(): void {
  const answers = [...document.querySelectorAll<HTMLDetailsElement>("details.answer")];
  const all = document.querySelector<HTMLInputElement>("#answers");
  if (!all) return;
  const follow = (): void => {
    all.checked = answers.every(({ open }) => open);
    for (const step of new Set(answers.flatMap((answer) => answer.closest("section") ?? []))) {
      const isAnswered = !step.querySelector("details.answer:not([open])");
      step.classList.toggle("answered", isAnswered);
      for (const figure of step.querySelectorAll(FIGURE)) figure.toggleAttribute("hide-answers", !isAnswered);
    }
  };
  all.addEventListener("change", () => {
    for (const answer of answers) answer.open = all.checked;
    follow();
  });
  for (const answer of answers) answer.addEventListener("toggle", follow);
  addEventListener("pageshow", follow);
  follow();
}

/** They last as long as the tab, in every language. On a shared computer, the next student does not see them. */
export function keepPredictions(): void {
  const path = location.pathname.replace(/\.html$/, "");
  // waves.ja.html is the same lesson as waves.html only if it says that it is a translation.
  const lesson = translations().length > 0 ? path.replace(new RegExp(`\\.${pageLanguage()}$`), "") : path;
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
