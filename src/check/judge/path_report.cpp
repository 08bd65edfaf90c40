#include "check/judge/path_report.hpp"

#include <fmt/format.h>

#include "common/explain/explain.hpp"
#include "common/text/strings.hpp"

namespace minmoves {
namespace {

// As many as fit in a line, from the one before `focus` on.
std::string chain_of(const std::vector<HeldPoint>& points, std::size_t focus) {
  constexpr std::size_t room = 80;
  constexpr std::size_t most_before_focus = 3;
  const bool are_long = point_in_words(points[0]).size() > 12;
  std::size_t at = focus <= most_before_focus && !are_long ? 0 : focus;
  std::string text = (at == 0 ? "" : "… → ") + point_in_words(points[at]);
  while (++at < points.size() && text.size() + point_in_words(points[at]).size() < room)
    text += " → " + point_in_words(points[at]);
  return at < points.size() ? text + " → …" : text;
}

std::string right_answer_in_words(const Case& query) {
  std::vector<HeldPoint> forwards = walk_as_held(query);
  std::reverse(forwards.begin(), forwards.end());
  const Trace back = trace(widened(query));
  if (query.start == query.target) return "The start is the target, so no move is needed.";
  if (back.reached()) {
    return "Each move adds the larger coordinate to x or to y, and the route is:\n  " +
           chain_of(forwards, 0);
  }
  std::string why = fmt::format("There is no route: {}.", dead_end_in_words(back.query, back.walk));
  if (back.steps.empty()) return why;
  return fmt::format("Only these points lead to the target:\n  {}\n{}", chain_of(forwards, 0), why);
}

// What the walk does at its point of this index.
std::string right_step_in_words(const Case& query, std::size_t index) {
  const Trace back = trace(widened(query));
  const std::vector<HeldPoint> walk = walk_as_held(query);
  if (index < back.steps.size()) {
    return fmt::format("The point before {} is {}: {}.", point_in_words(walk[index]),
                       point_in_words(walk[index + 1]), rule_in_words(back.steps[index]));
  }
  return fmt::format(
      "The walk ends at {}, since {}.", point_in_words(walk.back()),
      back.reached() ? "that is the start" : dead_end_in_words(back.query, back.walk));
}

// What follows "your (x, y)".
std::string parting_in_words(const Path& path) {
  const std::string from = point_in_words(path.points[path.last_shared]);
  if (path.parts == Parting::stops_early) return "goes no further than " + from;
  if (path.parts == Parting::stuck) return fmt::format("stays at {}, round after round", from);
  if (path.parts == Parting::never) {
    const bool skips_points = path.last_shared < path.places[path.last_shared];
    return fmt::format("keeps to the right points{}",
                       skips_points ? ", several steps at once" : "");
  }
  return fmt::format(
      "goes {}from {} to {}{}", path.parts == Parting::goes_on ? "on " : "", from,
      point_in_words(path.points[path.last_shared + 1]),
      path.parts == Parting::mirrored ? ", the mirror image of the right point" : "");
}

std::string path_in_words(const FailedQuery& failure, const Path& path) {
  const std::string names = joined(path.names, ", ");
  std::string text =
      fmt::format("Walking back from the target, your {} {}.\n{}",
                  path.names.size() == 1 ? names : '(' + names + ')', parting_in_words(path),
                  right_step_in_words(failure.query, path.places[path.last_shared]));
  if (path.only_swaps) text += "\nApart from such swaps of x and y, it keeps to the walk.";
  if (path.parts == Parting::never && failure.ruling.verdict == Verdict::wrong_answer)
    text += "\nSo the fault is in the count, or in what is returned.";
  return text;
}

}  // namespace

std::string point_in_words(const HeldPoint& point) {
  return fmt::format("({}, {})", point.x, point.y);
}

std::string query_in_words(const Case& query) {
  const auto& [start, target] = query;
  return fmt::format("from ({}, {}) to ({}, {})", start.x, start.y, target.x, target.y);
}

std::string lesson_in_words(const Lesson& lesson) {
  if (lesson.is_too_slow() && lesson.path() == nullptr) {
    const bool ran_out_of_time = lesson.failure.ruling.verdict == Verdict::timeout;
    return fmt::format("Its answers on small queries are right, but it {} for large numbers.",
                       ran_out_of_time ? "is too slow" : "needs too much memory");
  }
  return lesson.path() != nullptr ? path_in_words(lesson.failure, *lesson.path())
                                  : right_answer_in_words(lesson.failure.query);
}

std::string both_paths_in_words(const Case& query, const Path& path) {
  return fmt::format("right   {}\nyours   {}",
                     chain_of(walk_as_held(query), path.places[path.last_shared]),
                     chain_of(path.points, path.last_shared));
}

}  // namespace minmoves
