// The numbers that variables hold, as a text is read from the top.
#pragma once

#include <map>
#include <optional>

#include "common/source/lexer.hpp"

namespace minmoves {

// What one mention of a variable does. It changes the variable unless it plainly does not.
enum class Use { reads, changes, binds_anew };
Use use_of(const Tokens& tokens, Range mention);

class Variables {
 public:
  explicit Variables(const Tokens& tokens) : t_(tokens) {}

  // To be called for the tokens in their order.
  void note(std::size_t at);

  // Whether the tokens are the name of a variable that was given numbers, even if they are gone.
  bool had_numbers(Range name) const;

  // The tokens of those numbers, as long as nothing can have changed them.
  std::optional<Range> value_of(Range name) const;

 private:
  struct Variable {
    Range value;
    bool is_changed;
  };

  void note_assignment(std::size_t equals);
  std::vector<std::size_t> names_before(std::size_t equals) const;

  const Tokens& t_;
  std::map<std::string_view, Variable> variables_;
};

}  // namespace minmoves
