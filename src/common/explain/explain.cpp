#include "common/explain/explain.hpp"

#include <fmt/format.h>

#include "common/query/number.hpp"
#include "common/text/strings.hpp"

namespace minmoves {
namespace {

std::string passed_in_words(const Point<Number>& start, const Walk<Number>& walk) {
  const Point<Number>& last = walk.last;
  if (!walk.moves.empty() && (last.x == 0 || last.y == 0)) {
    const Point<Number> diagonal = after(last, walk.moves.front());
    if (diagonal.x == diagonal.y && start.x != 0 && start.y != 0) {
      return fmt::format(
          "{} is on the diagonal, which can be entered only from a point with a 0, and the start "
          "{} "
          "has none",
          to_text(diagonal), to_text(start));
    }
  }
  const bool x = last.x < start.x;
  return fmt::format(
      "{}{} has {} = {}, below the start's {}, and no move makes a coordinate smaller",
      walk.moves.empty() ? "the target " : "", to_text(last), x ? 'x' : 'y',
      shortened(x ? last.x : last.y), shortened(x ? start.x : start.y));
}

std::string route_in_words(const std::vector<Move>& moves) {
  if (moves.empty()) return "the start is the target";
  const std::string route = letters(moves);
  if (route.size() <= 100) return "the route is " + route;
  return fmt::format("the route is {:.20}…{} ({} left out)", route, route.substr(route.size() - 20),
                     counted(route.size() - 40, "move", "moves"));
}

std::size_t width_of(std::string_view text) {
  return static_cast<std::size_t>(
      std::count_if(text.begin(), text.end(), [](char c) { return (c & 0xC0) != 0x80; }));
}

std::string under_headings(std::vector<TableRow> rows) {
  rows.insert(rows.begin(), {"step", "point", "rule", "move", "before"});
  std::array<std::size_t, 4> widths{};
  for (const TableRow& row : rows) {
    for (std::size_t i = 0; i < widths.size(); ++i) {
      widths[i] = std::max(widths[i], width_of(row[i]));
    }
  }
  std::string text;
  for (const TableRow& row : rows) {
    for (std::size_t i = 0; i < widths.size(); ++i) {
      text += row[i] + std::string(widths[i] - width_of(row[i]) + 2, ' ');
    }
    text += row.back();
    text.erase(text.find_last_not_of(' ') + 1) += '\n';
  }
  return text;
}

// "(1, 2) -U-> (1, 4) -R-> (5, 4)", in lines of about 80 characters.
std::string route_forwards(const Trace& trace) {
  std::string text;
  std::string line = "  " + to_text(trace.query.start);
  for (std::size_t i = trace.steps.size(); i-- > 0;) {
    const TracedStep& step = trace.steps[i];
    const auto leg = fmt::format(" -{}-> {}", static_cast<char>(step.step.move), to_text(step.at));
    if (line.size() + leg.size() > 80) text += std::exchange(line, "   ") + '\n';
    line += leg;
  }
  return text + line + '\n';
}

}  // namespace

std::string rule_in_words(const TracedStep& traced) {
  const bool right = traced.step.move == Move::right;
  const char grew = right ? 'x' : 'y';
  const char other = right ? 'y' : 'x';
  if (traced.step.rule == Rule::diagonal) {
    return fmt::format("x = y, so {} was 0 and gained {}", grew, other);
  }
  const std::string hi = shortened(right ? traced.at.x : traced.at.y);
  const std::string lo = shortened(right ? traced.at.y : traced.at.x);
  if (traced.step.rule == Rule::added) {
    return fmt::format("{} < 2·{}, so {} gained {}", hi, lo, grew, other);
  }
  return fmt::format("{} ≥ 2·{} and even, so {} was doubled", hi, lo, grew);
}

std::vector<TableRow> table_rows(const Trace& trace) {
  std::vector<TableRow> rows;
  for (std::size_t i = 0; i < trace.steps.size(); ++i) {
    if (trace.follows_omission(i)) {
      rows.push_back({"…", "", counted(trace.omitted(), "step", "steps") + " left out", "", ""});
    }
    const TracedStep& s = trace.steps[i];
    rows.push_back({std::to_string(s.number), to_text(s.at), rule_in_words(s),
                    std::string(1, static_cast<char>(s.step.move)), to_text(s.step.before)});
  }
  return rows;
}

std::string reason(const Query<Number>& query, const Walk<Number>& walk) {
  if (walk.ending == Ending::reached) return route_in_words(walk.moves);
  const bool has_passed_start = walk.ending == Ending::passed && !walk.moves.empty();
  return (has_passed_start ? "the walk back passes the start: " : "") +
         dead_end_in_words(query, walk);
}

std::string dead_end_in_words(const Query<Number>& query, const Walk<Number>& walk) {
  if (walk.ending == Ending::passed) return passed_in_words(query.start, walk);
  if (walk.ending == Ending::origin) {
    return "the start is the origin, where a move adds max(0, 0) = 0, so it never leaves";
  }
  return fmt::format(
      "no move leads to {0}: {1} > 2·{2} could only come from a doubling, but {1} is odd",
      to_text(walk.last), shortened(std::max(walk.last.x, walk.last.y)),
      shortened(std::min(walk.last.x, walk.last.y)));
}

std::string explain(const Trace& trace) {
  std::string text =
      fmt::format("From {} to {}.\n", to_text(trace.query.start), to_text(trace.query.target));
  if (!trace.steps.empty()) {
    text +=
        "Only one move can have led to each point, so walk back from the target.\n"
        "R adds max(x, y) to x, and U adds it to y.\n\n" +
        under_headings(table_rows(trace));
  }
  const std::string why = reason(trace.query, trace.walk);
  if (!trace.reached()) return fmt::format("{}\nThere is no route: {}.\nAnswer: -1\n", text, why);
  if (trace.steps.empty()) return fmt::format("{}\nNo move is needed: {}.\nAnswer: 0\n", text, why);
  return fmt::format("{}\nThat is the start. Forwards, {}.\n{}Answer: {}\n", text, why,
                     trace.omitted() == 0 ? route_forwards(trace) : "", trace.walk.moves.size());
}

}  // namespace minmoves
