#include "data/claims/feeding.hpp"

#include "data/claims/forms.hpp"

namespace minmoves {
namespace {

// Each costs a walk up the file. A table that only later calls would feed is still read or
// reported.
constexpr std::size_t most_calls = 200;

// A line that starts with a closing bracket goes on from the line that opened it, and a brace
// alone goes on from the line above.
std::size_t begin_of_line(const Tokens& t, std::size_t at) {
  for (;;) {
    while (!t[at].starts_line) --at;
    const bool is_lone_brace = at > 0 && t[at].is("{") && t[at + 1].starts_line;
    if (!is_lone_brace && !(t[at].closes() && t[at].has_partner())) return at;
    at = is_lone_brace ? at - 1 : t[at].partner;
  }
}

// The line of a token, and each line that it is indented under, with their attributes.
std::vector<Range> heads_around(const Tokens& t, std::size_t at) {
  std::vector<Range> heads;
  for (;;) {
    Range head{begin_of_line(t, at), at + 1};
    while (!t[head.end].starts_line)
      head.end = t[head.end].is("{") ? head.end + 1 : t.after(head.end);
    const auto line_above = [&] { return begin_of_line(t, t.statement(head.begin - 1).begin); };
    while (head.begin > 0 && t[line_above()].is_any("@ [ #")) head.begin = line_above();
    heads.push_back(head);

    const std::size_t indentation = t[head.begin].indentation;
    const auto is_above = [&](const Token& token) {
      return token.starts_line && token.indentation < indentation && !token.is("#");
    };
    if (indentation == 0) return heads;
    for (at = head.begin; at > 0 && !is_above(t[at]);) --at;
    if (!is_above(t[at])) return heads;
  }
}

}  // namespace

Feeding::Feeding(const Tokens& tokens, const std::vector<std::size_t>& calls) : t_(tokens) {
  for (std::size_t i = 0; i < std::min(calls.size(), most_calls); ++i) note_call(calls[i]);
  for (std::size_t at = 0; !helpers_.empty() && at < t_.size() && calls_.size() < 2 * most_calls;
       ++at) {
    const bool calls_helper = t_[at + 1].is("(") && helpers_.contains(t_[at].text) &&
                              t_[at + 2].kind != Token::number && !defines_function(t_, at);
    if (calls_helper) note_call(at + 1);
  }
}

void Feeding::note_call(std::size_t open) {
  calls_.push_back(open);
  for (const Range head : heads_around(t_, open - 1)) {
    for (std::size_t at = head.begin; at < head.end; ++at) {
      const Token& token = t_[at];
      if (token.opens()) brackets_.insert(at);
      if (token.is_word()) mentions_[token.text].insert(at);
      // As in @MethodSource("cases").
      if (token.kind == Token::string) mentions_[token.contents()].insert(at);
      if (defines_function(t_, at) && !is_solver_name(token)) helpers_.insert(token.text);
    }
  }
}

// The name of the variable that the table is given or added to, or of the function that returns it.
std::size_t Feeding::holder_of(std::size_t open) const {
  std::size_t name = npos;
  // A function that only gathers the rows may stand around them.
  if (t_[t_[open].parent].is("(")) open = t_[open].parent;
  const std::size_t begin = t_.statement(t_[open].starts_line ? open - 1 : open).begin;
  for (std::size_t at = begin; at < open && at < begin + 100; at = t_.after(at)) {
    if (t_[at].is_any("= := : => +=") || t_[at].is_any(appenders)) return name;
    if (t_[at].is_word()) name = at;
  }
  if (!t_[begin].is("return") || holders_.size() > most_calls) return name;
  for (const Range head : heads_around(t_, begin)) {
    for (std::size_t at = head.begin; at < head.end; ++at) {
      if (defines_function(t_, at)) return at;
    }
  }
  return npos;
}

// Whether the name means the same in both places: its block goes on, and it gets no other value.
bool Feeding::reaches(std::size_t holder, std::size_t mention) const {
  for (std::size_t at = std::min(holder, mention) + 1; at < std::max(holder, mention); ++at) {
    const bool ends_block = t_[at].starts_line && t_[at].indentation < t_[holder].indentation;
    if (ends_block || (t_[at].is(t_[holder].text) && t_[at + 1].is_any("= :="))) return false;
  }
  return true;
}

bool Feeding::is_fed_by(std::size_t open) {
  if (brackets_.contains(open)) return true;
  const std::size_t holder = mentions_.empty() || open == 0 ? npos : holder_of(open);
  const auto mentions = mentions_.find(t_[holder].text);
  if (holder == npos || mentions == mentions_.end()) return false;
  const bool is_added_to = t_[holder + 2].is_any(appenders);
  // A function may use a table that stands below it, but not one that only reuses the name.
  const bool is_first = holders_.insert(t_[holder].text).second;
  const auto below = mentions->second.upper_bound(holder);
  return is_added_to || (below != mentions->second.end() && reaches(holder, *below)) ||
         (is_first && below != mentions->second.begin() && reaches(holder, *std::prev(below)));
}

}  // namespace minmoves
