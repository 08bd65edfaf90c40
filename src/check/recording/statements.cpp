#include "check/recording/statements.hpp"

#include <set>

namespace minmoves {
namespace {

// The lexer splits the others, such as %=, so that they end in one of these.
constexpr std::string_view assigning = "= += -= *= /=";

// The tokens in which `for x in`, `lambda x:` or `(x) =>` binds its names.
Range bound_at(const Tokens& t, std::size_t at, std::size_t end) {
  if (t[at].is("for")) return {at, find_outermost(t, {at, end}, "in")};
  if (t[at].is("lambda")) return {at, find_outermost(t, {at, end}, ":")};
  if (t[at].is_any("=> ->")) return {t[at - 1].has_partner() ? t[at - 1].partner : at - 1, at};
  return {};
}

}  // namespace

Names names_in(const Tokens& t, Range code) {
  std::set<std::string_view> left_out;
  for (std::size_t at = code.begin; at < code.end; ++at) {
    const Range bound = bound_at(t, at, code.end);
    for (std::size_t name = bound.begin; name < bound.end; ++name) left_out.insert(t[name].text);
  }
  Names names;
  for (std::size_t at = code.begin; at < code.end; ++at) {
    const bool is_member = at > code.begin && t[at - 1].is_any(". -> ::");
    const bool is_no_number = t[at + 1].is_any("( [ . ::") && at + 1 < code.end;
    const bool is_keyword = t[at].is_any("and or not if else let const var new");
    if (t[at].is_word() && !is_member && !is_no_number && !is_keyword &&
        left_out.insert(t[at].text).second)
      names.emplace_back(t[at].text);
  }
  return names;
}

std::size_t find_outermost(const Tokens& t, Range code, std::string_view list) {
  std::size_t at = code.begin;
  while (at < code.end && !t[at].is_any(list)) at = t.after(at);
  return std::min(at, code.end);
}

bool assigns(const Tokens& t, Range code) {
  for (std::size_t at = code.begin; at < code.end; at = t.after(at)) {
    if (t[at].is_any(assigning) || t.match(at, "> >=")) return true;
  }
  return false;
}

Range part_that_is_read(const Tokens& t, Range assignment) {
  const std::size_t sign = find_outermost(t, assignment, assigning);
  const bool is_plain = t[sign].is("=") && !t[sign - 1].is_any("% & | ^ << >>> **");
  return sign < assignment.end && is_plain ? Range{sign + 1, assignment.end} : assignment;
}

}  // namespace minmoves
