#include "check/languages/listing.hpp"

#include "check/languages/language.hpp"

namespace minmoves {

Editor::Editor(const Listing& original)
    : listing(original), tokens(original.source, *original.language->syntax) {
  adapted.owner = listing.entry ? listing.entry->owner(".") : "";
}

void Editor::replace(Range range, std::string text) {
  if (range.size() > 0 && range.begin < tokens.size())
    replacements_.push_back({tokens.text_of(range), std::move(text)});
}

void Editor::add_above(std::string line) {
  above_ += line + '\n';
  ++adapted.lines_above;
  adapted.added.push_back(std::move(line));
}

void Editor::add_below(std::string line) {
  below_ += '\n' + line;
  adapted.added.push_back(std::move(line));
}

void Editor::drop_package() {
  const std::size_t at = tokens.find("package");
  if (at == npos || tokens[at].parent != Token::no_index) return;
  const std::size_t end = tokens.statement(at).end;
  blank({at, tokens[end].is(";") ? end + 1 : end});
}

// A method may be pasted without its class.
void Editor::wrap_bare_method() {
  if (!listing.entry || !listing.entry->scopes.empty() || tokens.has_any("class import using"))
    return;
  add_above("class Solution {");
  add_below("}");
  adapted.owner = "Solution";
}

Adapted Editor::finish() {
  std::sort(replacements_.begin(), replacements_.end(),
            [](const Replacement& a, const Replacement& b) {
              return a.old_text.data() < b.old_text.data();
            });
  adapted.source = above_;
  const char* copied_to = listing.source.data();
  for (const auto& [old_text, new_text] : replacements_) {
    if (old_text.data() < copied_to) continue;
    std::string spaces(old_text);
    blank_out(spaces, spaces);
    // Columns stay in place where the new text is no longer than the old.
    spaces.erase(0, std::min(new_text.size(), spaces.find('\n')));
    adapted.source.append(copied_to, old_text.data()).append(new_text).append(spaces);
    copied_to = old_text.data() + old_text.size();
  }
  adapted.source.append(copied_to, listing.source.data() + listing.source.size()).append(below_) +=
      '\n';
  return std::move(adapted);
}

Adapted adapt(const Listing& listing) {
  Editor editor(listing);
  listing.language->adapt(editor);
  return editor.finish();
}

void blank_out(std::string& text, std::string_view part) {
  const auto begin = text.begin() + (part.data() - text.data());
  std::replace_if(
      begin, begin + std::ssize(part), [](char c) { return c != '\n'; }, ' ');
}

}  // namespace minmoves
