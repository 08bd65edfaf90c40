// Markdown and HTML as plain text.
#pragma once

#include <string>
#include <string_view>

namespace minmoves {

// Drops tags, emphasis, backticks and escapes, and decodes entities. A row of an HTML table becomes
// one line with | between its cells. Spaces make up for what is dropped, so that each word starts
// at the offset that it has in `page`.
std::string plain_text(std::string_view page);

// What a browser would show, with its indentation. A tag adds a line only where the page has none.
std::string text_of_html(std::string_view page);

}  // namespace minmoves
