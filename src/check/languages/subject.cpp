#include "check/languages/subject.hpp"

namespace minmoves {
namespace {

// The entry, and each function that it names, directly or through others.
std::vector<Range> code_reached(const Listing& listing, const Tokens& t) {
  if (!listing.entry || listing.entry->whole.size() == 0) return {{0, t.size()}};
  std::vector<Definition> others = function_definitions(t);
  std::vector<Range> reached{listing.entry->whole};
  for (std::size_t i = 0; i < reached.size(); ++i) {
    const Range caller = reached[i];
    std::erase_if(others, [&](const Definition& function) {
      const bool is_named = t.find(function.name, caller.begin + 1) < caller.end;
      if (is_named) reached.push_back(function.whole);
      return is_named;
    });
  }
  return reached;
}

// From the keyword of a loop to its body.
Range head_of_loop(const Tokens& t, std::size_t keyword, const Syntax& syntax) {
  std::size_t end = t.after(keyword + 1);
  while (syntax.bare_conditions && end < t.size() && !t[end].is_any(": {")) end = t.after(end);
  return {keyword, end};
}

}  // namespace

Subject subject_of(const Build& build, double timeout) {
  const Listing& listing = build.listing;
  Subject subject{.timeout = timeout,
                  .is_whole_program = !listing.entry,
                  .runs_itself = build.adapted.runs_itself};
  const Syntax& syntax = *listing.language->syntax;
  const Tokens t(listing.source, syntax);
  for (const Range code : code_reached(listing, t)) {
    for (std::size_t at = code.begin; at < code.end; ++at) {
      const bool is_comprehension = syntax.indents_blocks && t[at].parent != Token::no_index;
      const bool is_loop = t[at].is_any("while for") || t.match(at, "loop {");
      if (!is_loop || is_comprehension) continue;
      subject.has_loop = true;
      const Range head = head_of_loop(t, at, syntax);
      if (std::min(t.find("and", at), t.find("&&", at)) < head.end)
        subject.has_loop_with_and = true;
    }
  }
  return subject;
}

}  // namespace minmoves
