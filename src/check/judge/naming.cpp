#include "check/judge/naming.hpp"

#include "common/query/number.hpp"
#include "common/text/strings.hpp"

namespace minmoves {
namespace {

// A witness is a query on which a model fails.
constexpr std::size_t fewest_witnesses = 8;
constexpr std::size_t front_of_a_list = 2000;
constexpr std::size_t witnesses_beyond_the_front = 100;
constexpr std::size_t crashes_to_try = 4;  // each costs a process

bool is_models_answer(std::string_view text, std::int64_t answer) {
  if (answer != infinite) return answer != crashes && reads_as(text, answer);
  const auto number = parse_integer(text);
  return number ? *number >= 1000 : is_listed(folded(text), "inf infinity");
}

// Whether the model fails in the same way as the solution did.
bool explains(Model model, const FailedQuery& failure) {
  for (const Case& call : failure.earlier) model.answer(call);
  const std::int64_t answer = model.answer(failure.query);
  if (answer != crashes) return failure.got && is_models_answer(*failure.got, answer);
  return failure.ruling.verdict == Verdict::crash &&
         find_any(failure.ruling.cause + failure.ruling.quoted, model.mistake().crash_signs) !=
             npos;
}

bool code_allows(const Mistake& mistake, const Subject& subject) {
  if (mistake.evidence == Evidence::loop_with_and) return subject.has_loop_with_and;
  return mistake.evidence != Evidence::loop || subject.has_loop;
}

bool anywhere(const Case&) { return true; }

// Large numbers with few points between start and target.
constexpr Case narrow_queries[] = {{{1, 1}, {1 << 29, 1}},
                                   {{1, 1}, {3, 999'999'999}},
                                   {{300'000'000, 200'000'000}, {600'000'000, 800'000'000}},
                                   {{123'456'789, 98'765'432}, {999'999'998, 987'654'321}}};
// Billions of points, though the walk back has one step. The core has it, so it is seldom run here.
constexpr Case wide_query{{1, 1}, {statement_limit, statement_limit - 1}};

}  // namespace

// The queries on which a solution is compared with a model, and what the model does on them.
struct Naming::Probes {
  std::vector<Case> queries;  // those that it answers
  std::vector<std::int64_t> answers;
  std::vector<Case> fatal;  // those on which it crashes
  std::size_t witnesses = 0;

  // Takes the wanted ones among the first `front` of the list, and witnesses from the rest.
  void add(Model& model, const std::vector<Case>& list, bool (*is_wanted)(const Case&),
           std::size_t front = front_of_a_list) {
    const std::size_t enough = witnesses + witnesses_beyond_the_front;
    for (std::size_t i = 0; i < list.size(); ++i) {
      // A memo must see exactly the calls that the solution will.
      if (i >= front && (witnesses >= enough || model.has_memo())) break;
      if (!is_wanted(list[i])) continue;
      const std::int64_t answer = model.answer(list[i]);
      const bool is_witness = answer != true_answer(list[i]);
      if (is_witness) ++witnesses;
      if (answer == crashes) {
        fatal.push_back(list[i]);
      } else if (is_witness || i < front) {
        queries.push_back(list[i]);
        answers.push_back(answer);
      }
    }
  }
};

Naming::Naming(Dialogue& dialogue, FailureSearch& search, const Plan& plan)
    : dialogue_(dialogue),
      search_(search),
      plan_(plan),
      phase_(phases::naming.begun_at(dialogue.now())) {}

Task<const Mistake*> Naming::of_whole_solution(FailedQuery smallest) {
  const auto probes_for = [&](const Model& model) {
    const auto is_explained = [&](const auto& known) { return explains(model, known.second); };
    const auto& known = search_.failures();
    const bool is_candidate =
        smallest.fails_alone
            ? !model.has_memo() && std::any_of(known.begin(), known.end(), is_explained)
            : model.has_memo() && explains(model, smallest);
    if (!is_candidate || !code_allows(model.mistake(), dialogue_.subject())) return Probes();
    const auto probes_where = [&](bool (*is_wanted)(const Case&)) {
      Probes probes;
      Model fresh = model;
      for (const auto* list : {&plan_.small, &plan_.core, &plan_.large, &plan_.own})
        probes.add(fresh, *list, is_wanted);
      return probes;
    };
    // Solutions with the same mistake often differ on the axes. So if the mistake shows off the
    // axes, they are compared there alone.
    Probes off_the_axes = probes_where(starts_off_the_axes);
    return off_the_axes.witnesses >= fewest_witnesses ? off_the_axes : probes_where(anywhere);
  };
  co_return co_await best_match(probes_for);
}

Task<const Mistake*> Naming::within_rule(std::size_t rule, const RuleTrials& trials) {
  const FailedQuery& failure = *trials.card[rule].failure;
  const auto probes_for = [&](Model model) {
    Probes probes;
    if (model.mistake().evidence != Evidence::one_rule || !explains(model, failure)) return probes;
    probes.add(model, trials.queries[rule],
               starts_off_the_axes(failure.query) ? starts_off_the_axes : anywhere);
    if (probes.witnesses < fewest_witnesses) return probes;
    // A mistake that would also show in another rule must do so.
    for (std::size_t other = 0; other < rule::origin; ++other) {
      if (other != rule) probes.add(model, trials.queries[other], starts_off_the_axes, 0);
    }
    return probes;
  };
  co_return co_await best_match(probes_for);
}

Task<const Mistake*> Naming::best_match(std::function<Probes(const Model&)> probes_for) {
  std::vector<Model> matches;
  const std::vector<Model> models = models_of_wrong_answers();
  for (const Model& model : models) {
    const bool is_match = co_await answers_as(model, probes_for(model));
    if (is_match) matches.push_back(model);
  }
  // Without the time to try every model, a better one may have been missed.
  if (matches.empty() || !dialogue_.has_time(phase_.latest)) co_return nullptr;
  if (&matches.front().mistake() == &matches.back().mistake()) co_return &matches.front().mistake();

  const Mistake* best = nullptr;
  std::size_t best_fit = 0;
  for (const Model& model : matches) {
    const std::size_t fit = fit_of(model);
    if (fit == best_fit && best != &model.mistake()) best = nullptr;
    if (fit > best_fit) best = &model.mistake();
    best_fit = std::max(best_fit, fit);
  }
  co_return best;
}

Task<bool> Naming::answers_as(Model model, Probes probes) {
  if (probes.witnesses < fewest_witnesses) co_return false;
  if (model.has_memo()) {
    const Attempt attempt = co_await dialogue_.attempt(
        probes.queries, phase_.name, phase_.deadline(dialogue_.now()), Limit::full, probes.answers);
    co_return attempt.passed == probes.queries.size();
  }
  const auto known_answers_agree = [&] {
    for (std::size_t i = 0; i < probes.queries.size(); ++i) {
      const auto answer = search_.answer_to(probes.queries[i]);
      if (answer && !is_models_answer(*answer, probes.answers[i])) return false;
    }
    return std::none_of(probes.fatal.begin(), probes.fatal.end(),
                        [&](const Case& q) { return search_.answer_to(q); });
  };
  if (!known_answers_agree()) co_return false;
  const bool are_all_known = co_await search_.survey(probes.queries, phase_);
  if (!are_all_known || !known_answers_agree()) co_return false;

  for (std::size_t i = 0; i < probes.fatal.size(); i += probes.fatal.size() / crashes_to_try + 1) {
    const std::vector<Case> one(1, probes.fatal[i]);
    const MaybeFailed failure = co_await search_.first_failure(one, phase_);
    if (!failure || !explains(model, *failure)) co_return false;
  }
  co_return true;
}

// On how many small queries the model and the solution agree. The origin is left out, since most
// solutions treat it apart.
std::size_t Naming::fit_of(Model model) const {
  return static_cast<std::size_t>(
      std::count_if(plan_.small.begin(), plan_.small.end(), [&](const Case& q) {
        const auto answer = q.start == CasePoint{} ? std::nullopt : search_.answer_to(q);
        return answer && is_models_answer(*answer, model.answer(q));
      }));
}

Task<const Mistake*> Naming::by_size() {
  std::size_t passes = 0;
  std::size_t out_of_memory = 0;
  for (const Case& query : narrow_queries) {
    const std::vector<Case> one(1, query);
    const MaybeFailed failure = co_await search_.first_failure(one, phase_);
    if (failure && failure->ruling.verdict != Verdict::memory_limit) co_return nullptr;
    if (failure) ++out_of_memory;
    if (search_.has_passed(query)) ++passes;
  }
  if (out_of_memory == std::size(narrow_queries)) co_return &mistake_named("table_of_all_values");
  if (passes < std::size(narrow_queries)) co_return nullptr;
  const std::vector<Case> wide(1, wide_query);
  const MaybeFailed failure = co_await search_.first_failure(wide, phase_);
  const bool searches = failure && is_out_of_resources(failure->ruling.verdict);
  co_return searches ? &mistake_named("forward_search") : nullptr;
}

}  // namespace minmoves
