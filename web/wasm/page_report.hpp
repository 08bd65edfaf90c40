// A report as the page's script wants it.
#pragma once

#include "check/judge/verdict.hpp"

namespace minmoves {

// The members of check --json, and the words for each part. `arguments` are those with which the
// command can judge what the page could not; or empty.
std::string report_for_page(const std::string& file, const Report& report,
                            std::string_view arguments);

}  // namespace minmoves
