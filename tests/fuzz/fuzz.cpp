// libFuzzer's entry to each parser. FUZZ_PARSER chooses one.
#include <sys/mman.h>

#include <map>

#include "explain/draw.hpp"
#include "explain/explain.hpp"
#include "io/bulk.hpp"
#include "io/prose.hpp"
#include "io/reader.hpp"
#include "judge/solution.hpp"
#include "text/strings.hpp"

namespace minmoves {
namespace {

void require(bool condition) {
  if (!condition) std::abort();
}

bool is_quick(const Query<Number>& q) {
  return digits_at_most(q.start.x + q.start.y + q.target.x + q.target.y) < 200;
}

void query(std::string_view text) {
  const auto read = parse_query(text);
  if (!read) return require(read.cause() == printable(read.cause()));
  if (!is_quick(*read)) return;
  const Trace back = trace(*read);
  require(!explain(back).empty() && !contains_any(draw(back), {"nan", "inf"}));
}

std::string read_file(std::string_view text, Want want, bool fast) {
  const Descriptor file(memfd_create("fuzz", 0));
  write_all(file.get(), text, "memfd");
  std::string result;
  const Rows rows{want, [&](const Row& row) {
                    result += !row.query             ? located("", row.line, row.query.cause())
                              : is_quick(*row.query) ? answer_line(Format::csv, *row.query)
                                                     : "";
                  }};
  const Bulk bulk{Format::csv, 1, [&](std::string_view lines, std::size_t) { result += lines; },
                  [] {}};
  try {
    Input input("/dev/fd/" + std::to_string(file.get()));
    read_rows(input, "", rows, fast ? bulk : ReadPlainRows());
  } catch (const FileError& error) {
    result += located("", error.line, error.what());
  }
  return result;
}

void queries(std::string_view text) {
  require(read_file(text, Want::queries, true) == read_file(text, Want::queries, false));
}

void claims(std::string_view text) { read_file(text, Want::claims, false); }

void prose(std::string_view text) {
  const auto lines = static_cast<std::size_t>(std::count(text.begin(), text.end(), '\n')) + 1;
  read_prose(text,
             {Want::claims, [&](const Row& row) { require(row.line >= 1 && row.line <= lines); }});
}

void solutions(std::string_view text) {
  for (const char* name : {"a.md", "a", "a.c", "a.cpp", "a.go", "a.java", "a.js", "a.py", "a.rs"}) {
    for (Solution& solution : solutions_in(name, text)) {
      if (solution.obstacle.empty()) solution.language->adapt(solution.draft);
    }
  }
}

}  // namespace
}  // namespace minmoves

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace minmoves;
  const char* const name = std::getenv("FUZZ_PARSER");
  static const auto parser = std::map<std::string, void (*)(std::string_view)>{
      {"query", query},
      {"queries", queries},
      {"claims", claims},
      {"prose", prose},
      {"solutions", solutions}}.at(name == nullptr ? "query" : name);
  parser({data, size});
  return 0;
}
