// What the page can judge, and what it must leave to the command.
#pragma once

#include "check/languages/entry_point.hpp"

namespace minmoves {

bool runs_on_page(const Language& language);
bool is_c_family(const Language& language);

// Why the page cannot run the listing, if that shows in its source.
std::optional<std::string> obstacle_to(const Listing& listing);

// The language with what the page's compiler lacks, in the place of what a machine may excuse.
Language as_on_page(const Language& language);

}  // namespace minmoves
