// What the lexer must know of a language.
#pragma once

#include <string_view>

namespace minmoves {

struct Syntax {
  enum class RawStrings { none, cpp, rust, csharp };

  std::string_view labels;  // extensions and labels of Markdown fences, between spaces
  bool hash_comments = false;
  bool slash_comments = false;
  bool nested_comments = false;
  bool apostrophe_strings = false;  // elsewhere an apostrophe holds one character, or stands alone
  bool triple_quotes = false;
  bool backticks = false;
  bool regexes = false;  // and ${…} between backticks
  RawStrings raw_strings = RawStrings::none;
  bool escapes_in_triple_quotes = false;
  bool strings_span_lines = false;
  bool has_directives = false;   // lines such as #include
  bool indents_blocks = false;   // and has no braces for them
  bool bare_conditions = false;  // `while x < y`, with no brackets
  bool is_data = false;
  bool is_of_other_language = false;  // one that check does not run, or prose
};

namespace syntax {

inline constexpr Syntax c{.labels = "c", .slash_comments = true, .has_directives = true};
inline constexpr Syntax cpp{.labels = "cpp c++ cc cxx hpp h",
                            .slash_comments = true,
                            .raw_strings = Syntax::RawStrings::cpp,
                            .has_directives = true};
inline constexpr Syntax csharp{.labels = "cs c# csharp",
                               .slash_comments = true,
                               .triple_quotes = true,
                               .raw_strings = Syntax::RawStrings::csharp};
inline constexpr Syntax go{
    .labels = "go golang", .slash_comments = true, .backticks = true, .bare_conditions = true};
inline constexpr Syntax java{.labels = "java",
                             .slash_comments = true,
                             .triple_quotes = true,
                             .escapes_in_triple_quotes = true};
inline constexpr Syntax javascript{.labels = "js javascript node nodejs cjs mjs",
                                   .slash_comments = true,
                                   .apostrophe_strings = true,
                                   .backticks = true,
                                   .regexes = true};
inline constexpr Syntax typescript = [] {
  Syntax same = javascript;
  same.labels = "ts typescript mts cts";
  return same;
}();
inline constexpr Syntax kotlin{.labels = "kt kotlin kts",
                               .slash_comments = true,
                               .nested_comments = true,
                               .triple_quotes = true,
                               .backticks = true};
inline constexpr Syntax python{.labels = "py python python2 python3 py3 pypy pypy3",
                               .hash_comments = true,
                               .apostrophe_strings = true,
                               .triple_quotes = true,
                               .escapes_in_triple_quotes = true,
                               .indents_blocks = true,
                               .bare_conditions = true};
inline constexpr Syntax rust{.labels = "rs rust",
                             .slash_comments = true,
                             .nested_comments = true,
                             .raw_strings = Syntax::RawStrings::rust,
                             .strings_span_lines = true,
                             .bare_conditions = true};

// For other languages, and for prose that may have code in it.
inline constexpr Syntax any{.labels =
                                "cangjie cj dart elixir erl erlang ex exs haskell hs lua php "
                                "racket rb rkt ruby scala swift",
                            .hash_comments = true,
                            .slash_comments = true,
                            .apostrophe_strings = true,
                            .is_of_other_language = true};
inline constexpr Syntax data{.labels = "yaml yml toml xml",
                             .hash_comments = true,
                             .apostrophe_strings = true,
                             .is_data = true};

// Words, numbers and symbols, with neither comments nor strings.
inline constexpr Syntax words{};

}  // namespace syntax

// By an extension or the label of a fence, in any letter case; null if there is none.
const Syntax* syntax_named(std::string_view label);

}  // namespace minmoves
