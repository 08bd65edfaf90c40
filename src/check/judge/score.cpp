#include "check/judge/score.hpp"

#include <fmt/format.h>

#include "common/cases/scored.hpp"
#include "common/text/strings.hpp"

namespace minmoves {
namespace {

// Each hang or crash costs a new process. After so many, the rest of their kind count as failed.
constexpr int most_restarts_in_a_row = 3;
constexpr int most_restarts = 8;

// Until they have taken this long, all of the user's own cases are tried.
constexpr double seconds_for_every_own_case = 4;

constexpr double shortest_limit = 0.05;

struct ScoredKind {
  int restarts = 0;
  int restarts_in_a_row = 0;

  bool is_given_up() const {
    return restarts >= most_restarts || restarts_in_a_row >= most_restarts_in_a_row;
  }
};

struct ScoredCase {
  Case query;
  std::size_t kind = 0;
  std::optional<std::size_t> partner = {};  // which must pass for this one to count
  Standing standing = Standing::untried;
};

std::vector<ScoredCase> fixed_cases() {
  std::vector<ScoredCase> cases;
  const std::vector<ScoredPair>& pairs = scored_pairs();
  cases.reserve(2 * pairs.size());
  for (const ScoredPair& pair : pairs) cases.push_back({pair.with_route, 2 * pair.kind});
  for (std::size_t i = 0; i < pairs.size(); ++i)
    cases.push_back({pairs[i].near_miss, 2 * pairs[i].kind + 1, i});
  return cases;
}

// The distinctions that the kinds of the fixed cases make.
std::size_t kind_of_own(const Case& query) {
  const bool has_route = true_answer(query) >= 0;
  const bool starts_on_an_axis = std::min(query.start.x, query.start.y) == 0;
  const bool is_large = rules_needed(query)[rule::large];
  return (has_route ? 1U : 0U) + (starts_on_an_axis ? 2U : 0U) + (is_large ? 4U : 0U);
}

class Scoring {
 public:
  Scoring(Dialogue& dialogue, const FailureSearch& search, const std::vector<Case>& own)
      : dialogue_(dialogue), search_(search), are_own_(!own.empty()) {
    if (own.empty()) cases_ = fixed_cases();
    for (const Case& query : own) {
      const auto failure = search.failures().find(hash_of(query));
      ScoredCase& known = cases_.emplace_back(ScoredCase{query, kind_of_own(query)});
      if (search.has_passed(query)) known.standing = Standing::held;
      if (failure != search.failures().end()) note_failure(known, failure->second.ruling.verdict);
    }
  }

  Task<Score> take() {
    for (std::vector<ScoredCase*> next; !(next = waiting()).empty() && has_time();) {
      if (goes_singly_ || !short_limit_ || search_.needs_a_process_a_query()) next = {next.front()};
      std::vector<Case> queries(next.size());
      std::transform(next.begin(), next.end(), queries.begin(), std::mem_fn(&ScoredCase::query));
      const double began = dialogue_.now();
      const Reply reply = co_await dialogue_.sample(queries, phase_, limit());
      const bool has_hung = reply.ending && reply.ending->verdict == Verdict::timeout;
      // One process with one query shows how fast this language is on this machine.
      const double seconds = has_hung ? shortest_limit : dialogue_.now() - began;
      if (!short_limit_) short_limit_ = std::max(shortest_limit, 1.5 * seconds);
      note_reply(reply, next);
    }
    const auto passes = std::count_if(cases_.begin(), cases_.end(), [&](const ScoredCase& scored) {
      return scored.standing == Standing::held && is_worth_a_point(scored);
    });
    const int points = std::min(99, static_cast<int>(100 * passes / std::ssize(cases_)));
    co_return Score{points, note(), suspects_};
  }

 private:
  bool has_time() const { return dialogue_.now() < phase_.latest; }

  // The user's own cases get their full time, until one has hung.
  double limit() const {
    const double timeout = dialogue_.subject().timeout;
    if (are_own_ && hangs_ == 0) return timeout;
    return std::min(short_limit_.value_or(timeout / (search_.has_small_hang() ? 10 : 4)), timeout);
  }

  bool is_given_up(const ScoredCase& scored) const {
    const auto kind = kinds_.find(scored.kind);
    if (scored.standing != Standing::untried || kind == kinds_.end()) return false;
    if (!are_own_) return kind->second.is_given_up();
    return dialogue_.now() - began_ > seconds_for_every_own_case &&
           kind->second.restarts_in_a_row >= most_restarts_in_a_row;
  }

  bool is_worth_a_point(const ScoredCase& scored) const {
    return !scored.partner || cases_[*scored.partner].standing == Standing::held;
  }

  std::vector<ScoredCase*> waiting() {
    std::vector<ScoredCase*> next;
    for (ScoredCase& scored : cases_) {
      const ScoredCase& partner = scored.partner ? cases_[*scored.partner] : scored;
      const bool is_lost = partner.standing == Standing::broken || is_given_up(partner);
      if (scored.standing == Standing::untried && !is_lost && !is_given_up(scored))
        next.push_back(&scored);
    }
    return next;
  }

  void note_failure(ScoredCase& scored, Verdict verdict) {
    scored.standing = Standing::broken;
    if (verdict == Verdict::timeout) ++hangs_;
    if (verdict == Verdict::wrong_answer || verdict == Verdict::crash)
      suspects_.push_back(scored.query);
  }

  void note_reply(const Reply& reply, const std::vector<ScoredCase*>& asked) {
    const std::size_t answered = reply.answers.size();
    for (std::size_t i = 0; i < answered; ++i) {
      kinds_[asked[i]->kind].restarts_in_a_row = 0;
      asked[i]->standing = Standing::held;
      if (!reads_as(reply.answers[i], true_answer(asked[i]->query)))
        note_failure(*asked[i], Verdict::wrong_answer);
    }
    if (!reply.ending || answered == asked.size()) return;

    // A whole program may hold its answers back, and memory may merely add up over many calls.
    const bool is_pinned = !dialogue_.subject().is_whole_program || asked.size() == 1;
    const bool may_have_added_up = answered > 0 && reply.ending->verdict == Verdict::memory_limit;
    goes_singly_ = !is_pinned && answered == 0;
    if (!is_pinned || may_have_added_up) return;
    note_failure(*asked[answered], reply.ending->verdict);
    ++kinds_[asked[answered]->kind].restarts;
    ++kinds_[asked[answered]->kind].restarts_in_a_row;
  }

  std::string note() const {
    const auto untried = std::count_if(cases_.begin(), cases_.end(), [&](const ScoredCase& scored) {
      return scored.standing == Standing::untried && is_worth_a_point(scored);
    });
    if (untried == 0)
      return are_own_ && hangs_ > 1 ? "once a case had hung, the others got less time" : "";
    return fmt::format("the score counts {} as failed, {}",
                       counted(static_cast<std::size_t>(untried), "untried case", "untried cases"),
                       has_time() ? "since several like them hung or crashed" : "for lack of time");
  }

  Dialogue& dialogue_;
  const FailureSearch& search_;
  bool are_own_;
  double began_ = dialogue_.now();
  Phase phase_ = phases::scoring.begun_at(began_);
  std::vector<ScoredCase> cases_;
  std::map<std::size_t, ScoredKind> kinds_;
  std::vector<Case> suspects_;
  std::optional<double> short_limit_;
  std::size_t hangs_ = 0;
  bool goes_singly_ = false;  // until it is clear which query ends a whole program
};

}  // namespace

Task<Score> score_of(Dialogue& dialogue, const FailureSearch& search,
                     const std::vector<Case>& own) {
  Scoring scoring(dialogue, search, own);
  co_return co_await scoring.take();
}

}  // namespace minmoves
