#include "data/claims/rows.hpp"

#include <fmt/format.h>

#include "common/query/fields.hpp"
#include "data/claims/column_names.hpp"
#include "data/claims/equality.hpp"
#include "data/claims/expression.hpp"
#include "data/claims/feeding.hpp"
#include "data/claims/forms.hpp"
#include "data/claims/values.hpp"

namespace minmoves {
namespace {

// A value of a row, as text for CaseValues.
struct Cell {
  Label label;
  std::string_view text;
  bool is_literal;
};

struct Row {
  Range tokens;
  std::size_t open = npos;
  std::vector<Cell> cells;
  bool has_names = false;
  bool has_array = false;
  bool has_title = false;  // a string that is no number

  std::size_t literals() const {
    return static_cast<std::size_t>(
        std::count_if(cells.begin(), cells.end(), std::mem_fn(&Cell::is_literal)));
  }
  bool has_answer() const {
    return std::any_of(cells.begin(), cells.end(),
                       [](const Cell& cell) { return is_answer(cell.label); });
  }
  // Four numbers and an answer, of which one or two may turn out unreadable.
  bool is_case() const {
    const auto is_named = [](const Cell& cell) {
      return cell.is_literal && cell.label == Label::other;
    };
    if (has_array || literals() < 3 || cells.size() < 4) return false;
    if (has_names) return has_answer();
    if (!has_answer() && std::any_of(cells.begin(), cells.end(), is_named)) return false;
    return literals() == 5 || (cells.size() == 5 && literals() == 4 && !has_title);
  }
};

// Beside a start or a target, a point of any other name is the one that is missing.
void name_other_point(std::vector<Cell>& cells) {
  const auto count = [&](Label label) {
    return std::count_if(cells.begin(), cells.end(),
                         [&](const Cell& cell) { return cell.is_literal && cell.label == label; });
  };
  if (count(Label::other) != 2 || count(Label::start) + count(Label::target) != 2) return;
  const Label missing = count(Label::start) == 0 ? Label::start : Label::target;
  for (Cell& cell : cells) {
    if (cell.is_literal && cell.label == Label::other) cell.label = missing;
  }
}

std::vector<std::size_t> without_equality(const Tokens& t, std::vector<std::size_t> calls) {
  std::erase_if(calls, [&](std::size_t open) { return !is_held_to_no_equality(t, open); });
  return calls;
}

class RowFinder {
 public:
  RowFinder(const Tokens& tokens, const Calls& calls)
      : t_(tokens),
        calls_(calls),
        names_(tokens, calls),
        feeding_(tokens, calls.indirect),
        misfeeding_(tokens, without_equality(tokens, feeding_.calls())) {}

  FoundClaims take() {
    auto extent = calls_.extents.begin();
    for (std::size_t at = 0; at < t_.size();) {
      while (extent != calls_.extents.end() && extent->end <= at) ++extent;
      const bool in_solver = extent != calls_.extents.end() && extent->contains(at);
      std::size_t end = npos;
      if (t_[at].opens() && !in_solver) {
        const std::size_t first = found_.size();
        end = read_table(at);
        if (end == npos && t_[at].has_partner()) end = read_lone_row(at);
        if (found_.size() > first) refuse_unless_equated(at, std::span(found_).subspan(first));
      }
      at = end == npos ? at + 1 : std::max(end, at + 1);
    }
    return std::move(found_);
  }

 private:
  // The row whose brackets open at `open`, with the answer in `(…): 2` or `(…) -> 2`.
  Row row_at(std::size_t begin, std::size_t open) const {
    const Values found = values_in(t_, open);
    Row row{{begin, t_.after(open)}, open, {}, found.has_names, found.has_array};
    // Some test libraries give every value as a string.
    const bool strings_are_values = found.count(Value::literal) == 0;
    for (const Value& value : found.values) {
      const std::string_view text = t_[value.tokens.end - 1].contents();
      const bool is_number = value.kind == Value::string &&
                             (strings_are_values || is_known(value.label)) && parse_integer(text);
      row.has_title = row.has_title || (value.kind == Value::string && !is_number);
      row.cells.push_back({value.label, is_number ? text : t_.text_of(value.tokens),
                           is_number || value.kind == Value::literal});
    }
    name_other_point(row.cells);
    const bool has_returns = t_.match(row.tokens.end, ". Returns (");  // NUnit's
    const std::size_t link = row.tokens.end + (has_returns ? 2 : 0);
    const bool is_linked = has_returns || t_[link].is_any(": => -> → to") ||
                           (t_[link].is(",") && t_[begin].starts_line);
    if (row.cells.size() == 4 && is_linked && !t_[link + 1].opens() &&
        (starts_number(t_, link + 1) || is_truth(t_[link + 1]))) {
      row.tokens.end = expression_end(t_, link + 1);
      row.cells.push_back({Label::expected, t_.text_of({link + 1, row.tokens.end}), true});
    }
    return row;
  }

  // An element of a list as a row, if it has the form of one at all.
  std::optional<Row> element(Range item) const {
    if (item.size() == 1 && t_[item.begin].kind == Token::string) {  // as in @CsvSource
      Row row{item, npos, {}, false, contains(t_[item.begin].text, "[")};
      for (const Field& field : split_fields(t_[item.begin].contents())) {
        row.cells.push_back({field.label, field.text, parse_integer(field.text).has_value()});
      }
      row.has_title = true;
      return row;
    }
    if (t_[item.begin].kind == Token::string && t_[item.begin + 1].is(":")) item.begin += 2;
    if (t_[item.end - 1].opens()) return Row{item, npos, {{Label::none, "", true}}};  // cut off
    for (std::size_t at = item.begin; at < item.end && at < item.begin + 20; at = t_.after(at)) {
      const std::size_t end = t_.after(at);
      const bool may_end = end == item.end || t_[end].is_any(": => -> to");
      if (may_end && list_bracket(t_, {item.begin, end}) == at) return row_at(item.begin, at);
    }
    return std::nullopt;
  }

  // From the start of the statement that holds the brackets, or of the one around that.
  std::size_t head_of(std::size_t open) const {
    std::size_t begin = t_.statement(open).begin;
    for (int depth = 0; depth < 3 && t_[t_[begin].parent].is("("); ++depth) {
      begin = t_.statement(t_[begin].parent).begin;
    }
    return begin;
  }

  void refuse_unless_equated(std::size_t open, std::span<FoundClaim> rows) {
    if (!misfeeding_.is_fed_by(open) && !misfeeding_.is_helper(t_[open - 1].text)) return;
    for (FoundClaim& row : rows)
      row = {row.place, error("the code that takes this row does not simply assert that the call "
                              "equals its answer")};
  }

  // Whether the code uses the rows as tests. If not, only labels can make them sure claims.
  bool are_tests(std::size_t open) {
    return is_in_test_attribute(t_, open) || feeding_.is_fed_by(open);
  }

  // Each of these returns the token at which to go on, or npos if the brackets hold no cases.
  std::size_t read_table(std::size_t open) {
    const Token& callee = t_[open - 1];
    const bool is_call =
        t_[open].is("(") && callee.is_word() && !callee.is("in") && t_.is_attached(open);
    const bool gathers =
        makes_list(callee) || callee.is_any(appenders) || callee.is_any("Seq List");
    if (is_call && !gathers) return npos;
    std::vector<Row> rows;
    for (const Range item : t_.items(open)) {
      auto row = element(item);
      if (!row) return npos;
      if (row->literals() > 0) rows.push_back(std::move(*row));
    }
    const auto has_enough = [](const Row& row) { return row.literals() >= 4; };
    if (!std::any_of(rows.begin(), rows.end(), has_enough)) return npos;

    const Range head{head_of(open), std::min(rows[0].open, rows[0].tokens.end)};
    const std::size_t end = t_[open].has_partner() ? t_.after(open) : rows.back().tokens.end;
    const bool is_tested = are_tests(open);
    const std::vector<Label> own_names = names_.of_table(head);
    const std::vector<Label> names =
        own_names.empty() && is_tested ? names_.where_used(head, end) : own_names;
    const auto holds_case = [&](const Row& row) {
      const bool fits_names = names.size() > 5 && row.cells.size() == names.size();
      return row.is_case() || fits_names || (is_tested && row.literals() >= 5);
    };
    if (!std::any_of(rows.begin(), rows.end(), holds_case)) return add_answer_list(rows, end);
    if (!rows[0].has_names && calls_.are_of_other_problem()) return end;
    for (const Row& row : rows) give(row, names, is_tested || !own_names.empty());
    return end;
  }

  // `inputs = [(1, 2, 5, 4), …]`, and then `expected = [2, …]`.
  std::size_t add_answer_list(std::vector<Row>& rows, std::size_t end) {
    const auto is_query = [](const Row& row) { return !row.has_array && row.literals() == 4; };
    if (!std::all_of(rows.begin(), rows.end(), is_query)) return npos;
    // A few statements may stand between the two lists.
    std::size_t limit = end;
    for (int statements = 0; statements < 4; ++statements)
      limit = std::max(limit + 1, t_.statement(limit).end);
    bool is_named = false;
    for (std::size_t at = end; at < limit; ++at) {
      if (t_[at].starts_line && !t_[at].opens()) is_named = false;
      is_named = is_named || (t_[at].is_word() && is_answer(label_of(t_[at].text)));
      if (!is_named || !t_[at].opens() || !t_[at].has_partner() || !starts_number(t_, at + 1))
        continue;
      const std::vector<Range> answers = t_.items(at);
      if (answers.size() != rows.size()) {
        found_.push_back({t_.text_of({at, t_.after(at)}),
                          error(fmt::format("this list has {}, but the list above it has {}",
                                            counted(answers.size(), "answer", "answers"),
                                            counted(rows.size(), "query", "queries")))});
      }
      for (std::size_t i = 0; i < rows.size() && answers.size() == rows.size(); ++i) {
        rows[i].cells.push_back({Label::expected, t_.text_of(answers[i]), true});
        give(rows[i], {}, true);
      }
      return t_.after(at);
    }
    return npos;
  }

  std::size_t read_lone_row(std::size_t open) {
    const Token& before = t_[open - 1];
    const bool has_callee = before.is_word() && t_.is_attached(open);
    const Row row = row_at(has_callee ? open - 1 : open, open);
    const bool is_declared = has_callee && names_.declares(before.text);
    if (!row.is_case() && !(is_declared && row.literals() >= 4)) return npos;
    if (t_[open - 2].is("def") || (!row.has_names && calls_.are_of_other_problem())) return npos;

    const bool is_labelled =
        row.has_names || is_declared || (!has_callee && t_[t_.after(open)].is_any("-> → =>"));
    const bool is_argument =
        has_callee && (is_in_test_attribute(t_, open) || feeding_.is_helper(before.text));
    if (!is_labelled && !is_argument && !is_lone_row(t_, {open, row.tokens.end})) return npos;
    const bool is_tested = is_argument || are_tests(open);
    const Range head{row.tokens.begin, open};
    std::vector<Label> names = names_.of_table(head);
    if (names.empty() && is_tested) names = names_.where_used(head, row.tokens.end);
    const bool is_linked = row.tokens.end > t_.after(open);
    give(row, is_linked ? std::vector<Label>() : names, is_labelled || is_tested || !names.empty());
    return row.tokens.end;
  }

  // Gives each cell the label of its column.
  static Result<> apply_names(std::vector<Cell>& cells, const std::vector<Label>& names) {
    std::vector<Label> columns;
    for (const Label name : names) {
      columns.insert(columns.end(), name == Label::input ? 4 : holds_several(name) ? 2 : 1, name);
    }
    const bool names_answer = std::any_of(names.begin(), names.end(), is_answer);
    if (columns.size() != cells.size()) {
      std::erase(columns, Label::other);
      if (cells.size() > 5) std::erase_if(cells, std::not_fn(std::mem_fn(&Cell::is_literal)));
      // Names for the query alone leave the answer where the row has it.
      const auto answer = cells[1].label == Label::input && cells[0].label != Label::input
                              ? columns.begin()
                              : columns.end();
      if (!names_answer && columns.size() == names.size()) columns.insert(answer, Label::expected);
    }
    if (columns.size() != cells.size() || missing_coordinate(columns)) {
      return error("the values of this row cannot be matched to the names of its columns");
    }
    for (std::size_t i = 0; i < cells.size(); ++i) {
      cells[i].label = columns[i] == Label::other && !names_answer ? Label::none : columns[i];
    }
    return {};
  }

  static Result<Entry> entry_of(Row row, const std::vector<Label>& names) {
    const bool is_whole = !row.has_array && row.cells.size() >= 4 && row.literals() >= 3;
    if (!is_whole || (names.empty() && !row.has_names && !row.is_case())) {
      return error(
          "this row of the table is cut off, or is not four numbers and an answer, such as (1, 2, "
          "5, 4, 2)");
    }
    const bool has_query_in_brackets = row.cells[2].label == Label::input;
    const bool uses_names =
        !row.has_names && !names.empty() && !(has_query_in_brackets && missing_coordinate(names));
    if (const auto named = uses_names ? apply_names(row.cells, names) : Result<>(); !named)
      return failed(named.error());
    CaseValues case_values(evaluate);
    for (const Cell& cell : row.cells) {
      const bool is_title = !cell.is_literal && !is_known(cell.label) && row.literals() >= 5;
      const bool goes_by_position = cell.label == Label::other && !row.has_names && !uses_names;
      if (!is_title) case_values.add(goes_by_position ? Label::none : cell.label, cell.text);
    }
    return case_values.read(Purpose::claims, 0);
  }

  void give(const Row& row, const std::vector<Label>& names, bool is_sure) {
    found_.push_back(
        {t_.text_of(row.tokens), entry_of(row, names), {}, !is_sure && !row.has_names});
  }

  const Tokens& t_;
  const Calls& calls_;
  ColumnNames names_;
  Feeding feeding_;
  Feeding misfeeding_;  // of the calls that are held to no equality
  FoundClaims found_;
};

}  // namespace

FoundClaims find_rows(const Tokens& tokens, const Calls& calls) {
  return RowFinder(tokens, calls).take();
}

}  // namespace minmoves
