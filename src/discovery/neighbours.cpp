#include "discovery/neighbours.hpp"

#include <fstream>
#include <map>
#include <set>

#include "discovery/discovery.hpp"
#include "files/folder.hpp"
#include "files/input.hpp"

namespace minmoves {
namespace {

namespace fs = std::filesystem;

fs::path folder_around(const fs::path& file) { return fs::absolute(file).parent_path(); }

std::set<fs::path> names_beside(const fs::path& file) {
  const fs::path folder = folder_around(file);
  std::set<fs::path> names;
  for (const fs::path other : files_under(folder)) names.insert(other.lexically_relative(folder));
  names.erase(file.filename());
  return names;
}

bool have_equal_bytes(const fs::path& a, const fs::path& b) {
  using Bytes = std::istreambuf_iterator<char>;
  std::error_code ignored;
  if (!fs::is_regular_file(a, ignored) || !fs::is_regular_file(b, ignored)) return false;
  std::ifstream first(a);
  std::ifstream second(b);
  return std::equal(Bytes(first), Bytes(), Bytes(second), Bytes());
}

bool have_equal_neighbours(const fs::path& a, const fs::path& b) {
  if (folder_around(a) == folder_around(b)) return true;
  const std::set<fs::path> names = names_beside(a);
  return names == names_beside(b) &&
         std::all_of(names.begin(), names.end(), [&](const fs::path& name) {
           return have_equal_bytes(folder_around(a) / name, folder_around(b) / name);
         });
}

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
  using Code = std::tuple<const Language*, std::string_view, std::size_t, bool>;
  std::multimap<Code, std::size_t> group_with;
  std::vector<std::vector<std::size_t>> groups;
  for (std::size_t i = 0; i < solutions.size(); ++i) {
    const Result<Draft>& draft = solutions[i].draft;
    if (!draft) {
      groups.push_back({i});
      continue;
    }
    const Code code(draft->language, draft->source, draft->entry ? draft->entry->line : 0,
                    solutions[i].is_delimited);
    const auto [begin, end] = group_with.equal_range(code);
    const auto known = std::find_if(begin, end, [&](const auto& group) {
      return have_equal_neighbours(solutions[groups[group.second].front()].file, solutions[i].file);
    });
    if (known != end) {
      groups[known->second].push_back(i);
    } else {
      group_with.emplace(code, groups.size());
      groups.push_back({i});
    }
  }
  return groups;
}

}  // namespace minmoves
