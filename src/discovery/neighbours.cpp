#include "discovery/neighbours.hpp"

#include <map>
#include <set>

#include "discovery/discovery.hpp"
#include "files/input.hpp"

namespace minmoves {
namespace {

namespace fs = std::filesystem;

fs::path folder_around(const fs::path& file) { return fs::absolute(file).parent_path(); }

}  // namespace

std::vector<Helper> helpers_beside(const Draft& draft, const fs::path& file) {
  const Language& language = *draft.language;
  std::set<fs::path> siblings;
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder_around(file), ignored)) {
    const std::string name = entry.path().filename();
    const bool has_plain_name =
        std::all_of(name.begin(), name.end(), [](char c) { return is_word(c) || c == '.'; });
    const bool is_candidate =
        extension_of(name) == language.extension && has_plain_name && name != file.filename();
    if (is_candidate && entry.is_regular_file(ignored) && !is_test_file(name))
      siblings.insert(entry.path());
  }

  std::vector<Helper> helpers;
  // A helper may need a helper in turn.
  for (std::size_t users = 0; users <= helpers.size(); ++users) {
    const std::string source = users == 0 ? draft.source : helpers[users - 1].draft.source;
    const Tokens user(source, *language.syntax);
    std::erase_if(siblings, [&](const fs::path& sibling) {
      Input input(sibling);
      const Draft helper = helper_draft(language, input.whole().value_or(""));
      const Tokens tokens(helper.source, *language.syntax);
      const std::string stem = sibling.stem();
      if (!solver_definitions(tokens).empty()) return true;
      const bool is_named = user.has("mod " + stem) || contains(source, '"' + stem + ".h");
      if (!is_named && !declares_name_for(tokens, user)) return false;
      helpers.push_back({sibling.filename(), helper});
      return true;
    });
  }
  return helpers;
}

std::vector<std::vector<std::size_t>> groups_of_equals(const std::vector<Solution>& solutions) {
  using Code = std::tuple<const Language*, std::string_view, std::size_t, bool, Company>;
  std::map<Code, std::size_t> group_with;
  std::vector<std::vector<std::size_t>> groups;
  for (std::size_t i = 0; i < solutions.size(); ++i) {
    const Solution& solution = solutions[i];
    const Result<Draft>& draft = solution.draft;
    std::size_t group = groups.size();
    if (draft && solution.company != Company::neighbours) {
      const Code code(draft->language, draft->source, draft->entry ? draft->entry->line : 0,
                      solution.is_delimited, solution.company);
      group = group_with.try_emplace(code, group).first->second;
    }
    if (group == groups.size()) groups.emplace_back();
    groups[group].push_back(i);
  }
  return groups;
}

}  // namespace minmoves
