// The commands that take one query.
#include <fmt/format.h>

#include "cli/commands.hpp"
#include "common/cases/search.hpp"
#include "common/explain/draw.hpp"
#include "common/explain/explain.hpp"
#include "common/files/input.hpp"
#include "common/files/output.hpp"
#include "common/query/fields.hpp"
#include "common/text/quoting.hpp"
#include "common/text/strings.hpp"
#include "data/claims/pasted_query.hpp"
#include "data/formats/answers.hpp"

namespace minmoves {
namespace {

using Route = std::optional<std::vector<Move>>;

template <class Int>
Result<Route> search_within(const Query<Int>& q, std::size_t budget) {
  const Search search(q.start, q.target, budget, true);
  if (!search.gave_up()) return search.route_to(q.target);
  return error(
      fmt::format("the search gave up at its budget of {}; --method walk has no such limit",
                  counted(budget, "point", "points")));
}

Result<Route> search(const Query<Number>& q) {
  const Number largest = std::max({q.start.x, q.start.y, q.target.x, q.target.y});
  if (to_word(largest)) {
    return search_within(Entry::InWords{{*to_word(q.start.x), *to_word(q.start.y)},
                                        {*to_word(q.target.x), *to_word(q.target.y)}},
                         500'000);
  }
  // Fewer points fit when their numbers are long.
  return search_within(q, std::min<std::size_t>(250'000, 100'000'000 / digits_at_most(largest)));
}

}  // namespace

Result<Query<Number>> query_of(const Operands& words) {
  if (words == Operands{"-"}) return Input("-").whole().and_then(pasted_query);
  std::string text;
  std::vector<Field> fields;
  for (const std::string& word : words) {
    text += word + ' ';
    fields.push_back({Label::none, word});
  }
  auto query = pasted_query(text);
  // Four plain arguments are four numbers, even if one is empty.
  if (query || words.size() != 4 || contains_any(text, {"=", "(", "["})) return query;
  const auto entry = read_fields(fields, Purpose::queries, 0);
  return entry ? query : failed(entry.error());
}

Result<int> answer_command(const AnswerOptions& options, const Operands& words) {
  const auto query = query_of(words);
  if (!query) return failed(query.error());
  const Result<Route> found =
      options.method == "bfs" ? search(*query) : Result<Route>(route(query->start, query->target));
  if (!found) return failed(found.error());
  if (options.json) {
    print('{' + json_members(*query, *found) + "}\n");
  } else if (const Route& moves = *found) {
    print(std::to_string(moves->size()) + '\n' + (options.route ? letters(*moves) + '\n' : ""));
  } else {
    print("-1\n");
  }
  return exit_done;
}

Result<int> explain_command(const Operands& words) {
  const auto query = query_of(words);
  if (!query) return failed(query.error());
  print(explain(trace(*query)));
  return exit_done;
}

Result<int> draw_command(const DrawOptions& options, const Operands& words) {
  if (is_listed(folded(extension_of(options.output)),
                "png jpg jpeg gif webp bmp tif tiff pdf eps")) {
    return error(
        fmt::format("draw writes SVG only, which {} would not be read as; name a .svg file",
                    excerpt(options.output)));
  }
  const auto query = query_of(words);
  if (!query) return failed(query.error());
  const std::string picture = draw(trace(*query));
  Output output(options.output);
  output.write(picture);
  output.commit();
  return exit_done;
}

}  // namespace minmoves
