// Bad input and verdicts travel as values. Only faults of the system and interrupts are thrown, and
// the browser build has neither.
#pragma once

#include <string>
#include <tl/expected.hpp>

namespace minmoves {

// Why some input cannot be used.
struct Error {
  // All but the first may be passed over when a whole folder is read.
  enum Kind {
    unreadable,
    other_problem,  // plainly about something else
    other_shape,    // about something else, unless its file also holds queries
    not_text,
    stub,          // a solver with no code in it
    bare_row,      // as Entry::is_bare_row
    other_record,  // as Entry::is_in_other_record
    other_call,    // an equality on a call of four numbers, but not of the solver; it gets only a
                   // note
  };

  std::string cause;
  std::size_t line = 0;  // from 1; 0 stands for the whole file
  Kind kind = unreadable;
};

template <class Value = void, class Why = Error>
using Result = tl::expected<Value, Why>;

template <class Why>
tl::unexpected<Why> failed(Why why) {
  return tl::unexpected<Why>(std::move(why));
}

inline tl::unexpected<Error> error(std::string cause, std::size_t line = 0,
                                   Error::Kind kind = Error::unreadable) {
  return failed(Error{std::move(cause), line, kind});
}

}  // namespace minmoves
