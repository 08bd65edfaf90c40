#include "data/claims/pattern.hpp"

#include "data/claims/expression.hpp"
#include "data/claims/statement.hpp"

namespace minmoves {
namespace {

// Phrases may hold themselves. This bounds the depth, and so the time that a hostile line takes.
constexpr std::size_t longest_match = 200;  // in tokens, apart from the subject

bool is_logic(const Token& token) {
  return token.is_any("not never ! or || if elif unless while ? = == != return") ||
         is_word_of_assertion(token);
}

const Term* term_named(std::span<const Term> terms, std::string_view name) {
  const auto term =
      std::find_if(terms.begin(), terms.end(), [&](const Term& t) { return t.name == name; });
  return term == terms.end() ? nullptr : &*term;
}

}  // namespace

Matcher::Matcher(const Tokens& tokens, Range subject, Vocabulary vocabulary)
    : t_(tokens),
      subject_(subject),
      statement_(statement_around(tokens, subject)),
      vocabulary_(vocabulary) {}

std::optional<Range> Matcher::match(std::string_view pattern) {
  value_ = {};
  return match_from(statement_.begin, {pattern, nullptr}) ? std::optional(value_) : std::nullopt;
}

bool Matcher::match_from(std::size_t at, Remainder remainder) {
  if (t_[at].is("\\")) ++at;  // it only joins lines
  if (at > statement_.begin + subject_.size() + longest_match) return false;
  if (remainder.elements.empty()) {
    return remainder.outer == nullptr ? at == statement_.end : match_from(at, *remainder.outer);
  }
  std::string_view element = eat_while(remainder.elements, [](char c) { return c != ' '; });
  eat(remainder.elements, " ");
  const bool is_optional = element.size() > 1 && chop(element, "?");
  return element == "..." || match_element(at, element, remainder) ||
         (is_optional && match_from(at, remainder));
}

bool Matcher::match_element(std::size_t at, std::string_view element, const Remainder& remainder) {
  const bool is_in_capitals = is_upper(element[0]) && is_upper(element.back());
  if (!is_in_capitals) return t_[at].is(element) && match_from(at + 1, remainder);
  if (const Term* const list = term_named(vocabulary_.lists, element)) {
    return t_[at].is_any(list->meaning) && match_from(at + 1, remainder);
  }
  if (const Term* const phrase = term_named(vocabulary_.phrases, element)) {
    for (std::string_view choices = phrase->meaning; !choices.empty(); eat(choices, " | ")) {
      const std::string_view choice = choices.substr(0, choices.find(" | "));
      if (match_from(at, {choice, &remainder})) return true;
      choices.remove_prefix(choice.size());
    }
    return false;
  }
  const std::size_t end = after_basic(at, element);
  if (end == npos || !match_from(end, remainder)) return false;
  if (element == "VALUE" || element == "NUMBER") value_ = {at, end};
  return true;
}

// The index after one of the elements that the header lists, or npos if it does not stand at `at`.
std::size_t Matcher::after_basic(std::size_t at, std::string_view element) const {
  const auto end_if = [](bool is_there, std::size_t end) { return is_there ? end : npos; };
  const Token& token = t_[at];
  if (element == "SUBJECT")
    return end_if(at == subject_.begin && !follows_operator(t_, at), subject_.end);
  if (element == "NAME") return end_if(token.is_word() && !token.is_any("not if"), at + 1);
  if (element == "STRING") return end_if(token.kind == Token::string, at + 1);
  if (element == "END") return end_if(at == t_.size(), at);
  if (element == "REST") {
    const Token& open = t_[token.parent];
    const bool is_in_brackets = token.parent >= statement_.begin && open.has_partner();
    return end_if(!starts_number(t_, at), is_in_brackets ? open.partner : statement_.end);
  }
  if (element == "TEXT") {
    const std::size_t limit = at <= subject_.begin ? subject_.begin : statement_.end;
    while (at < limit && !is_logic(t_[at])) at = t_.after(at);
    return at;
  }
  const std::size_t end = expression_end(t_, at);
  if (element == "NUMBER") return end_if(starts_number(t_, at), end);
  return end_if(end > at && token.kind != Token::string && !token.is("not"), end);
}

}  // namespace minmoves
