// libFuzzer's entry to each parser. FUZZ_PARSER chooses one.
#include <sys/mman.h>

#include <map>

#include "check/discovery/sheet.hpp"
#include "check/discovery/submissions.hpp"
#include "check/recording/rewriter.hpp"
#include "common/explain/draw.hpp"
#include "common/explain/explain.hpp"
#include "common/query/case_values.hpp"
#include "common/text/quoting.hpp"
#include "data/claims/claims.hpp"
#include "data/claims/pasted_query.hpp"
#include "data/formats/reader.hpp"
#include "data/formats/table.hpp"

namespace minmoves {
namespace {

void require(bool condition) {
  if (!condition) std::abort();
}

std::string described(const Result<Entry>& entry) {
  if (!entry) return located("", entry.error().line, entry.error().cause);
  return located(
      "", entry->line,
      to_text(entry->wide_query()) + (entry->claim ? shortened(entry->wide_claim()) : ""));
}

void query(std::string_view text) {
  const auto read = pasted_query(text);
  if (!read) return require(read.error().cause == printable(read.error().cause));
  if (digits_at_most(read->start.x + read->start.y + read->target.x + read->target.y) > 200) return;
  const Trace back = trace(*read);
  require(!explain(back).empty() && !contains_any(draw(back), {"nan", "inf"}));
}

// Labels decide, so the order of labelled coordinates must not matter.
void fields(std::string_view text) {
  std::vector<Field> named = split_fields(text);
  std::erase_if(named, [](const Field& field) { return !is_coordinate(field.label); });
  const auto forwards = read_fields(named, Purpose::claims, 1);
  std::reverse(named.begin(), named.end());
  const auto backwards = read_fields(named, Purpose::claims, 1);
  require(forwards.has_value() == backwards.has_value() &&
          (!forwards || described(forwards) == described(backwards)));
}

// Tokens come in order, and brackets pair up both ways.
void lexer(std::string_view text) {
  for (const Syntax* syntax : {&syntax::cpp, &syntax::csharp, &syntax::javascript, &syntax::python,
                               &syntax::rust, &syntax::any}) {
    const Tokens t(text, *syntax);
    for (std::size_t at = 0; at < t.size(); ++at) {
      require(!t[at].text.empty() && (at == 0 || t[at - 1].end() <= t[at].text.data()));
      require(t[at].line == count_of({text.data(), t[at].text.data()}, '\n') + 1);
      require(!t[at].has_partner() || t[t[at].partner].partner == at);
    }
  }
}

// A line that comes without its line break is read by neither the vector code nor a shape.
std::string table_entries(std::string_view text, Purpose purpose, bool line_by_line) {
  EntryList list(purpose);
  TableReader reader;
  const std::string margin(Input::margin, ' ');
  Result<> done;
  while (done && !text.empty()) {
    std::string_view block = line_by_line ? eat_line(text) : std::exchange(text, "");
    if (block.empty()) block = "\r";
    const std::string padded = margin + std::string(block) + margin;
    done = reader.read(std::string_view(padded).substr(margin.size(), block.size()), list);
  }
  if (done = done.and_then([&] { return reader.finish(list); }); !done) list.reject(done.error());
  std::string all;
  for (const Result<Entry>& entry : list.entries) all += described(entry) + '\n';
  return all;
}

void queries(std::string_view text) {
  const std::string thrice =
      std::string(text) + std::string(text) + std::string(text);  // so that shapes repeat
  for (const Purpose purpose : {Purpose::queries, Purpose::claims}) {
    require(table_entries(thrice, purpose, false) == table_entries(thrice, purpose, true));
  }
}

void claims(std::string_view text) {
  const Descriptor file(memfd_create("fuzz", 0));
  write_all(file.get(), text, "memfd");
  Input input("/dev/fd/" + std::to_string(file.get()));
  EntryList list(Purpose::claims);
  read_entries(input, "", list).has_value();
}

void text(std::string_view source) {
  for (const Syntax* syntax :
       {&syntax::python, &syntax::javascript, &syntax::data, static_cast<const Syntax*>(nullptr)}) {
    for (const Result<Entry>& entry : find_claims(source, syntax, Purpose::claims)) {
      const std::size_t line = entry ? entry->line : entry.error().line;
      require(line >= 1 && line <= count_of(source, '\n') + 1);
    }
  }
}

// Adapting and recording keep every line of a solution.
void solutions(std::string_view text) {
  for (const char* name :
       {"a.md", "a", "a.c", "a.cpp", "a.cs", "a.go", "a.java", "a.kt", "a.py", "a.rs", "a.ts"}) {
    for (const Solution& solution : solutions_in(name, text)) {
      if (!solution.listing) continue;
      const Listing listing = in_older_dialect(*solution.listing).value_or(*solution.listing);
      const Adapted adapted = adapt(listing);
      require(count_of(adapted.source, '\n') >=
              count_of(listing.source, '\n') + adapted.added.size());
      const auto recording = Recording::of({BuildKind::usual, listing, adapted});
      if (!recording) continue;
      const Adapted& copy = recording->copy().adapted;
      require(count_of(copy.source, '\n') ==
              count_of(adapted.source, '\n') + copy.lines_within.size());
    }
  }
}

// Whatever a file holds, it gets a row or a message. Returns the count of rows.
std::size_t discover_in(const char* name, std::string_view bytes) {
  const TemporaryFolder folder;
  write_file(folder.path() / name, bytes);
  Unzipper zips;
  Discovery found;
  discover(folder.path() / name, {}, zips, found);
  require(!found.solutions.empty() || !found.errors.empty() || found.records_passed_over > 0);
  for (const Solution& solution : found.solutions)
    require(solution.listing || !solution.listing.error().cause.empty());
  return found.solutions.size();
}

// No submission lies outside the folders that were made for it.
void zip(std::string_view bytes) {
  const TemporaryFolder folder;
  write_file(folder.path() / "class.zip", bytes);
  Unzipper zips;
  const std::string scratch = zips.new_folder().parent_path();
  Discovery found;
  const Result<> done = discover_each(folder.path() / "class.zip", zips, found);
  require(done.has_value() == !found.solutions.empty());
  for (const Solution& solution : found.solutions) {
    const std::string path = std::filesystem::path(solution.path).lexically_normal();
    require(!solution.listing || path.starts_with(scratch));
  }
}

void sheet(std::string_view text) {
  discover_in("a.csv", text);
  const Result<Sheet> read = sheet_in(text);
  if (!read) return;
  for (const Sheet::Row& row : read->rows) require(row.cells.size() == read->columns.size());
}

void notebook(std::string_view text) { require(discover_in("a.ipynb", text) == 1); }

void answers(std::string_view text) {
  for (const char* name : {"a.json", "a.jsonl"}) discover_in(name, text);
}

}  // namespace
}  // namespace minmoves

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace minmoves;
  const char* const name = std::getenv("FUZZ_PARSER");
  static const auto parser =
      std::map<std::string, void (*)(std::string_view)>{
          {"query", query},         {"fields", fields},  {"lexer", lexer},
          {"queries", queries},     {"claims", claims},  {"text", text},
          {"solutions", solutions}, {"zip", zip},        {"sheet", sheet},
          {"notebook", notebook},   {"answers", answers}}
          .at(name == nullptr ? "query" : name);
  parser({data, size});
  return 0;
}
