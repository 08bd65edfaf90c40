#include "judge/judge.hpp"

#include <fmt/core.h>

#include "cases/suite.hpp"
#include "files/embedded.hpp"
#include "text/strings.hpp"

namespace minmoves {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t seeded_cases = 24'000;

bool starts_positive(const Case& query) { return query.start.x > 0 && query.start.y > 0; }

Report rejection(const Hunter& hunter, Failure failure) {
  Report report{failure.fault.verdict, hunter.passes() + 1, "", std::nullopt, std::nullopt};
  report.smallest = std::move(failure);
  return report;
}

// The verdict and the message follow the smallest failure.
Report summed_up(Report report) {
  if (!report.smallest) return report;
  const Failure& failure = *report.smallest;
  report.verdict = failure.fault.verdict;
  if (!failure.earlier.empty()) {
    report.message = fmt::format(
        "it keeps state between calls: this query passes alone, but fails after {} in the same "
        "process:",
        counted(failure.earlier.size(), "earlier call", "earlier calls"));
    for (std::size_t i = 0; i < std::min<std::size_t>(failure.earlier.size(), 10); ++i) {
      report.message += "\n  " + to_line(failure.earlier[i]);
    }
    if (failure.earlier.size() > 10) report.message += "\n  …";
  } else if (!failure.alone) {
    report.message =
        "it failed once, and not when tried again: it may depend on chance, on time or on "
        "uninitialised memory";
  }
  report.message = trimmed(report.message + '\n' + failure.fault.message);
  return report;
}

}  // namespace

Judge::Judge(const Rules& rules, std::uint64_t seed, std::optional<std::vector<Case>> own_cases,
             OnProgress on_progress)
    : rules_(rules), on_progress_(std::move(on_progress)), own_cases_(std::move(own_cases)) {
  if (own_cases_) return;
  small_ = all_cases(small_limit);
  for (Suite suite(seed); large_.size() < seeded_cases;) {
    const Case query = suite.next().query;
    if (core_.size() < core_cases().size()) {
      core_.push_back(query);
    } else if (std::max(query.target.x, query.target.y) > small_limit) {
      large_.push_back(query);
    }
  }
}

Report Judge::operator()(const Solution& solution) const {
  const auto without_query = [](Verdict verdict, std::string message) {
    return Report{verdict, 0, std::move(message), {}, {}};
  };
  if (!solution.obstacle.empty()) return without_query(Verdict::not_judged, solution.obstacle);
  try {
    Report report;
    try {
      on_progress_("compiling", 0, 0);
      Program program(solution, rules_);
      Hunter hunter(program, rules_, on_progress_);
      report = summed_up(own_cases_ ? hunt_own_cases(hunter) : hunt(hunter));
    } catch (const Fault& fault) {
      report = without_query(fault.verdict, fault.message);
    }
    // A solution that never answered, and is not named in the message, may be blameless.
    const bool answered = report.cases > 1 || is_one_of(name_of(report.verdict),
                                                        {"accepted", "wrong-answer", "not-judged"});
    if (answered || solution.language == nullptr || contains(report.message, solution.file + ':')) {
      return report;
    }
    const auto cause = fault_of_toolchain(*solution.language);
    return cause ? without_query(Verdict::not_judged, *cause) : report;
  } catch (const std::exception& error) {
    return without_query(Verdict::not_judged, fmt::format("the judge failed: {}", error.what()));
  }
}

// Tries our own solution in the same language.
std::optional<std::string> Judge::fault_of_toolchain(const Language& language) const {
  on_progress_("testing the toolchain", 0, 0);
  const std::string file = fmt::format("solutions/solution.{}", language.extension);
  std::optional<Fault> fault;
  try {
    fault = Program(solutions_in(file, embedded(file)).front(), rules_).attempt(all_cases(2)).fault;
  } catch (const Fault& thrown) {
    fault = thrown;
  }
  if (!fault) return std::nullopt;
  return fmt::format(
      "even a right {} solution fails here, so the toolchain ({}) or the limits are at fault:\n{}",
      language.name, language.package, fault->message);
}

Report Judge::hunt(Hunter& hunter) const {
  const auto began = Clock::now();
  const auto phase = [&](std::string_view name, const std::vector<Case>& cases,
                         Clock::duration until) {
    return hunter.first_failure(name, cases, {.soft = began + until});
  };
  // The first query shows whether a whole program needs a process for each. Then the strongest go
  // first.
  auto small = hunter.driven() ? std::nullopt : phase("small queries", {small_.front()}, 60s);
  const bool single = hunter.one_query_a_process();
  auto large = single ? phase("strongest queries", core_, 60s) : std::nullopt;
  if (!small) small = phase("small queries", small_, large ? Clock::now() - began + 8s : 15s);
  if (!small && !large) large = phase("strongest queries", core_, 26s);
  if (!small && !large) large = phase("large queries", large_, single ? 20s : 25s);

  if (small || large) {
    Report report = rejection(hunter, small ? *small : *large);
    Failure& failure = *report.smallest;
    failure.proven_minimal = small && failure.alone;
    if (!small) hunter.shrink(failure, large_, allowed, std::min(Clock::now() + 10s, began + 22s));
    if (failure.alone && !starts_positive(failure.query)) {
      report.smallest_positive =
          with_positive_start(hunter, std::min(Clock::now() + 6s, began + 24s));
    }
    return report;
  }

  const std::size_t small_passes = hunter.passes_among(small_);
  const std::size_t core_passes = hunter.passes_among(core_);
  Report report{Verdict::accepted, hunter.passes(), "", {}, {}};
  const bool all_small = small_passes == small_.size();
  report.message = fmt::format(
      "passed {} {} with numbers up to {}, and {} up to 10^9; this is testing, not a proof",
      all_small ? "all" : with_commas(small_passes) + " of the",
      counted(small_.size(), "query", "queries"), small_limit,
      counted(report.cases - small_passes, "larger one", "larger ones"));
  if (single) {
    report.message +=
        "\nit needs a process for each query, so it got the strongest cases and as many others as "
        "fit in 20 s";
  } else if (!all_small || hunter.passes_among(large_) < large_.size()) {
    report.message +=
        "\nit is too slow for every case to fit in the time, so it got the strongest and as many "
        "others as fit";
  }
  if (core_passes < core_.size()) {
    report.verdict = Verdict::not_judged;
    report.message = fmt::format(
        "it was right on {}, but so slowly that only {} of the {} strongest cases fit in the time",
        counted(report.cases, "query", "queries"), core_passes, core_.size());
  }
  return report;
}

std::optional<Failure> Judge::with_positive_start(Hunter& hunter, Clock::time_point until) const {
  try {
    for (const std::vector<Case>* cases : {&small_, &core_, &large_}) {
      std::vector<Case> positive;
      std::copy_if(cases->begin(), cases->end(), std::back_inserter(positive), starts_positive);
      auto failure = hunter.first_failure("queries with a positive start", std::move(positive),
                                          {until, until});
      if (!failure) continue;
      failure->proven_minimal = cases == &small_ && failure->alone;
      if (cases != &small_) hunter.shrink(*failure, large_, starts_positive, until);
      return failure;
    }
  } catch (const Abandoned&) {
    // There may be one, but the time is up.
  }
  return std::nullopt;
}

Report Judge::hunt_own_cases(Hunter& hunter) const {
  const auto until = Clock::now() + 120s;
  std::vector<Case> cases = *own_cases_;
  const auto failure = hunter.first_failure("your cases", cases, {.soft = until});
  if (!failure) {
    const std::string count = counted(hunter.passes(), "case", "cases");
    if (hunter.passes_among(cases) < cases.size()) {
      return {Verdict::not_judged,
              hunter.passes(),
              "it passed " + count + ", but the rest did not fit in 120 s",
              {},
              {}};
    }
    return {Verdict::accepted,
            hunter.passes(),
            "passed your " + count + "; nothing else was tried",
            {},
            {}};
  }
  Report report = rejection(hunter, *failure);
  std::erase_if(cases, [&](const Case& query) { return !smaller(query, failure->query); });
  std::sort(cases.begin(), cases.end(), smaller);
  if (!failure->alone) return report;
  if (auto less = hunter.first_failure("your cases", cases, {.soft = Clock::now() + 10s})) {
    report.smallest = less;
  }
  return report;
}

}  // namespace minmoves
