// The plain text box, which serves as the editor until that has loaded.

/** How many characters of a text are gone, going by what its ends share with the next. @param {string} before @param {string} after */
function removedBetween(before, after) {
  const most = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < most && before[start] === after[start]) start += 1;
  while (start + end < most && before.at(-1 - end) === after.at(-1 - end)) end += 1;
  return before.length - start - end;
}

/**
 * @param {HTMLTextAreaElement} box @param {(edit: import("./draft_view.js").Edit) => void} onEdit
 * @returns {import("./draft_view.js").Editor}
 */
export function plainBox(box, onEdit) {
  let known = box.value;
  /** The selection, as an edit begins. @type {[number, number] | undefined} */
  let selected;
  box.addEventListener("beforeinput", () => (selected = [box.selectionStart, box.selectionEnd]));

  // The event's own data will not do: one text of several lines may come as an event for each.
  box.addEventListener("input", (/** @type {any} */ { inputType = "" }) => {
    const [before, after] = [known, box.value];
    if (after === before) return;
    const [start, end] = selected ?? [0, 0];
    const isInsertion = selected && inputType.startsWith("insert") && after.startsWith(before.slice(0, start)) && after.endsWith(before.slice(end));
    [known, selected] = [after, undefined];
    onEdit({
      inserted: isInsertion ? after.slice(start, after.length - (before.length - end)) : "",
      removed: isInsertion ? end - start : removedBetween(before, after),
      isUndo: inputType === "historyUndo",
    });
  });

  /** @param {string} text */
  function replaceAll(text) {
    if (box.value !== text) box.value = text;
    known = box.value;
  }
  return { text: () => box.value, open: (draft) => replaceAll(draft.text), replaceAll, highlight() {}, showStep() {}, focus: () => box.focus() };
}
