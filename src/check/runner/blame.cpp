#include "check/runner/blame.hpp"

#include <fmt/format.h>

#include <csignal>

#include "check/languages/diagnosis.hpp"

namespace minmoves {
namespace {

constexpr std::string_view rules_of_sandbox =
    "it may read only its own files, may write only in its working folder and $TMPDIR, and has no "
    "network";
constexpr std::string_view way_to_read = "--allow PATH adds a path to read";

Ruling met_limit(std::size_t limit, std::string_view unit) {
  return {Verdict::not_judged, fmt::format("it met check's limit of {} {}", limit, unit)};
}

Ruling too_large_a_file() { return met_limit(max_file_mb, "MB on the size of a file"); }

Ruling full_disk() {
  return {Verdict::not_judged, "the disk is full", "make room, or set TMPDIR to another disk"};
}

}  // namespace

std::optional<Ruling> ruling_on_error_number(int number, const Launch& launch) {
  if (number == EFBIG) return too_large_a_file();
  if (number == ENOSPC || number == EDQUOT) return full_disk();
  if (!launch.sandbox || (number != EACCES && number != EPERM)) return std::nullopt;
  return Ruling{Verdict::not_judged,
                fmt::format("the sandbox refused it something: {}", rules_of_sandbox),
                std::string(way_to_read)};
}

std::optional<Ruling> ruling_on_limit(const Outcome& outcome) {
  if (outcome.kind == Outcome::out_of_threads)
    return met_limit(max_threads_of_a_solution, "processes and threads");
  if (outcome.kind == Outcome::out_of_disk)
    return met_limit(max_mb_of_all_files, "MB on all its files together");
  if (outcome.kind == Outcome::killed && outcome.code == SIGXFSZ) return too_large_a_file();
  return std::nullopt;
}

std::optional<Ruling> ruling_on_disk(std::string_view said, const Launch& launch) {
  // The program may have deleted what it wrote, so some room may be free again.
  std::error_code ignored;
  const bool is_nearly_full = space(launch.scratch, ignored).available < max_mb_of_all_files << 20;
  const bool speaks_of_it = reports_any(said, "o space left on device|ENOSPC");
  return is_nearly_full && speaks_of_it ? std::optional(full_disk()) : std::nullopt;
}

std::string hint_at_sandbox(std::string_view said, const Launch& launch) {
  constexpr std::string_view refusals = "ermission denied|peration not permitted|Can't open /proc";
  if (!launch.sandbox || !reports_any(said, refusals)) return "";
  return fmt::format("if the sandbox refused it something: {}; {}", rules_of_sandbox, way_to_read);
}

}  // namespace minmoves
