// The code in a Markdown page.
#pragma once

#include <vector>

#include "common/source/syntax.hpp"

namespace minmoves {

struct CodeBlock {
  std::string_view text;   // whole lines of the page
  std::string_view label;  // of its fence
  std::size_t line;        // of its fence, or else of its first line
  std::size_t first_line;
  bool is_delimited;  // by two fences; otherwise its extent is inferred
};

// The fenced blocks, and the code around each definition of the solver that has no fence. In order.
std::vector<CodeBlock> code_blocks(std::string_view page);

// The text from its first line of code up to the first line of prose, or fence, after that.
std::string_view first_code_in(std::string_view text, const Syntax& syntax);

bool has_fence(std::string_view text);
bool is_fence(std::string_view line);

// One of backticks that stands in no list or quotation, as pasted code or data brings along.
bool is_bare_fence(std::string_view line);

// Markdown, HTML and the like, by the file's extension.
bool is_page(std::string_view path);

}  // namespace minmoves
