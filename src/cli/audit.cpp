#include <fmt/core.h>

#include "big/word.hpp"
#include "cases/strength.hpp"
#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "explain/explain.hpp"
#include "files/input.hpp"
#include "files/output.hpp"
#include "io/format.hpp"
#include "io/paths.hpp"
#include "text/strings.hpp"

namespace minmoves {
namespace {

std::string strength_in_words(const Strength& strength) {
  std::string text = fmt::format(
      "\nStrength of the data:\n  answer -1:      {} of {} ({:.0f}%)\n  duplicates:     {}\n  "
      "longest route:  {} (the constraints allow {})\n",
      strength.unreachable(), strength.cases(),
      100.0 * static_cast<double>(strength.unreachable()) / static_cast<double>(strength.cases()),
      strength.duplicates(),
      strength.longest() < 0
          ? "none"
          : counted(static_cast<std::size_t>(strength.longest()), "move", "moves"),
      longest_route);
  const std::vector<TraitExample> missing = strength.missing();
  text += missing.empty() ? "  Every kind of step and ending is exercised.\n"
                          : "  No case exercises these; the query beside each would:\n";
  for (const auto& [trait, query] : missing) {
    text += fmt::format("    {}   {}\n", to_line(query), trait);
  }
  return text;
}

class Audit {
 public:
  explicit Audit(bool json) : json_(json) {}

  void take(const std::string& file, const Row& row) {
    if (!row.query) return remark(file, row.line, "unreadable: " + row.query.cause(), unreadable_);
    if (!row.claimed) {
      return remark(file, row.line, "note: no expected answer stands beside " + to_text(*row.query),
                    unanswered_, notes_in_full);
    }
    const Query<Number>& query = *row.query;
    const Walk<Number> back = walk(query.start, query.target);
    const std::int64_t answer = back.ending == Ending::reached ? std::ssize(back.moves) : -1;
    const auto small = in_words(query.start, query.target);
    strength_.add(small ? hash_of(*small) : std::hash<std::string>()(json_members(query)), answer);
    if (small) strength_.add_traits(*small);

    if (*row.claimed != answer) ++wrong_;
    if (json_) {
      output_.write(fmt::format(R"({{"file":{},"line":{},{},"claimed":{},"moves":{}}})"
                                "\n",
                                json_string(file), row.line, json_members(query),
                                json_number(*row.claimed), answer));
    } else if (*row.claimed != answer) {
      Progress::clear();
      output_.write(located(
          file, row.line,
          fmt::format("{} {} is claimed to be {}, but is {}: {}\n", coloured("wrong:", Colour::red),
                      to_text(query), shortened(*row.claimed), answer, reason(query, back))));
    }
    if (!allowed(query)) {
      remark(file, row.line, "note: " + to_text(query) + " is outside the statement's constraints",
             outside_, notes_in_full);
    }
    if (progress_.due()) progress_.show(counted(strength_.cases(), "claim", "claims") + " checked");
  }

  int finish() {
    std::string summary =
        fmt::format("{}: {} wrong", counted(strength_.cases(), "claim", "claims"), wrong_);
    if (unreadable_ > 0) summary += fmt::format("; {} more could not be read", unreadable_);
    if (outside_ > 0) summary += fmt::format("; {} outside the constraints", outside_);
    if (unanswered_ > 0) {
      summary +=
          fmt::format("; {} with no expected answer", counted(unanswered_, "query", "queries"));
    }
    summary += ".\n" + (strength_.cases() > 0 ? strength_in_words(strength_) : "");
    Progress::clear();
    if (!json_) output_.write(summary);
    output_.flush();
    if (json_) std::fputs(summary.c_str(), stderr);
    if (strength_.cases() == 0) {
      throw std::runtime_error(
          "found no claim to audit: a claim is a query with its expected answer");
    }
    return wrong_ > 0 ? exit_found_wrong : unreadable_ > 0 ? exit_trouble : exit_done;
  }

 private:
  static constexpr std::size_t notes_in_full = 20;

  void remark(const std::string& file, std::size_t line, const std::string& text,
              std::size_t& count, std::size_t most = SIZE_MAX) {
    if (++count > most) return;
    output_.flush();
    note(located(file, line, count == most ? text + "; further ones are only counted" : text));
  }

  bool json_;
  Output output_;
  Progress progress_;
  Strength strength_;
  std::size_t wrong_ = 0, unreadable_ = 0, outside_ = 0, unanswered_ = 0;
};

}  // namespace

int audit_command(const Options& options) {
  Audit audit(options.json);
  const PathReader reader{Want::claims, std::bind_front(&Audit::take, &audit),
                          [](const std::string& file, std::string_view why) {
                            note(located(file, 0, fmt::format("note: it {}", why)));
                          }};
  for (const std::string& path : paths_of(options)) reader.read(path);
  return audit.finish();
}

}  // namespace minmoves
