// The commands that take one query.
#include "query/query.hpp"

#include <fmt/core.h>

#include "big/word.hpp"
#include "cases/search.hpp"
#include "cli/commands.hpp"
#include "explain/draw.hpp"
#include "explain/explain.hpp"
#include "files/output.hpp"
#include "io/format.hpp"
#include "text/strings.hpp"

namespace minmoves {
namespace {

Query<Number> query_of(const Options& options) {
  const std::vector<std::string>& words = options.arguments;
  std::string text;
  std::vector<Field> fields;
  for (const std::string& word : words) {
    text += word + ' ';
    fields.push_back({Role::unlabelled, word});
  }
  auto query = parse_query(text);
  if (query) return std::move(*query);
  // Four plain arguments are four numbers, even if one is empty.
  const auto read = words.size() == 4 && !contains_any(text, {"=", "(", "["}) ? read_fields(fields)
                                                                              : query.refusal();
  throw std::runtime_error(read ? query.cause() : read.cause());
}

std::optional<std::vector<Move>> search(const Query<Number>& q) {
  // Fewer points fit when their numbers are long.
  const std::size_t digits = digits_at_most(std::max(q.target.x, q.target.y));
  const auto small = in_words(q.start, q.target);
  const std::size_t budget = small ? 500'000 : std::min<std::size_t>(250'000, 100'000'000 / digits);
  try {
    if (small) return Search(small->start, small->target, budget, true).route_to(small->target);
    return Search(q.start, q.target, budget, true).route_to(q.target);
  } catch (const std::length_error&) {
    throw std::runtime_error(
        fmt::format("the search gave up at its budget of {}; --method walk has no such limit",
                    counted(budget, "point", "points")));
  }
}

}  // namespace

int answer_command(const Options& options) {
  const Query<Number> query = query_of(options);
  const auto moves = options.method == "bfs" ? search(query) : route(query.start, query.target);
  if (options.json) {
    print('{' + json_members(query, moves) + "}\n");
  } else if (moves) {
    print(std::to_string(moves->size()) + '\n' + (options.route ? letters(*moves) + '\n' : ""));
  } else {
    print("-1\n");
  }
  return exit_done;
}

int explain_command(const Options& options) {
  print(explain(trace(query_of(options))));
  return exit_done;
}

int draw_command(const Options& options) {
  const std::string picture = draw(trace(query_of(options)));
  Output output(options.output);
  output.write(picture);
  output.commit();
  return exit_done;
}

}  // namespace minmoves
