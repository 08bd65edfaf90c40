#include "data/testdata/kattis.hpp"

#include <fmt/format.h>

#include "common/cases/random.hpp"
#include "common/cases/strength.hpp"
#include "common/cases/suite.hpp"
#include "common/files/embedded.hpp"
#include "common/text/strings.hpp"

namespace minmoves {
namespace {

// The solution as a program that answers one query on standard input, in the languages that every
// Kattis judge has.
std::optional<std::string> as_program(const EmbeddedFile& file) {
  if (file.path.ends_with(".py")) {
    return fmt::format(
        "#!/usr/bin/env python3\n{}\n\nprint({}minMoves(*map(int, input().split())))\n", file.text,
        contains(file.text, "class Solution") ? "Solution()." : "");
  }
  if (!file.path.ends_with(".cpp")) return std::nullopt;
  return fmt::format(R"(#include <iostream>

{}
int main() {{
  int sx, sy, tx, ty;
  std::cin >> sx >> sy >> tx >> ty;
  std::cout << Solution().minMoves(sx, sy, tx, ty) << '\n';
}}
)",
                     file.text);
}

// A wrong solution names its folder in a comment. It has none if its fault cannot show in a run of
// one query without sanitizers.
std::string_view submission_folder(const EmbeddedFile& file) {
  if (!file.path.starts_with("solutions/wrong/")) return "accepted";
  constexpr std::string_view mark = "Kattis: ";
  if (!contains(file.text, mark)) return "";
  std::string_view rest = file.text.substr(file.text.find(mark) + mark.size());
  return eat_while(rest, is_word);
}

}  // namespace

void write_kattis_package(const OutputFolder& folder, std::uint64_t identity, std::size_t cases) {
  std::vector<Case> core = queries_of(core_cases());
  core.resize(std::min(core.size(), cases));
  const std::vector<Survivor> survivors = survivors_of(core);
  const auto would_pass = [&](const std::filesystem::path& file) {
    return std::any_of(survivors.begin(), survivors.end(), [&](const Survivor& survivor) {
      return survivor.mistake->name == file.stem().string();
    });
  };
  Random random(identity);
  const std::uint64_t high = random.next();
  const std::uint64_t low = random.next();
  folder.write(
      "problem.yaml",
      fmt::format("name: Fewest Moves\nuuid: {:08x}-{:04x}-4{:03x}-8{:03x}-{:012x}\nsource: "
                  "LeetCode 3609\nlicense: unknown\n",
                  high >> 32, high >> 16 & 0xFFFF, high & 0xFFF, low >> 52, low & 0xFFFFFFFFFFFF));
  for (const EmbeddedFile& file : embedded_files()) {
    if (std::string_view path = file.path; eat(path, "kattis/")) folder.write(path, file.text);
    const auto program = file.path.starts_with("solutions/") ? as_program(file) : std::nullopt;
    if (!program || submission_folder(file).empty() || would_pass(file.path)) continue;
    folder.write(std::filesystem::path("submissions") / submission_folder(file) /
                     std::filesystem::path(file.path).filename(),
                 *program);
  }
}

}  // namespace minmoves
