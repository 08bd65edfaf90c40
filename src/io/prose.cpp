#include "io/prose.hpp"

#include "io/assertion.hpp"
#include "io/example.hpp"
#include "io/expression.hpp"
#include "io/group.hpp"
#include "io/header.hpp"
#include "text/strings.hpp"

namespace minmoves {
namespace {

class Scanner {
 public:
  Scanner(std::string_view text, const Rows& rows) : text_(text), rows_(rows) {}

  void scan() {
    for (std::size_t at = 0; at < text_.size();) {
      const std::size_t next = std::max(read_at(at), at + 1);
      line_ += static_cast<std::size_t>(
          std::count(text_.begin() + at, text_.begin() + std::min(next, text_.size()), '\n'));
      at = next;
    }
  }

 private:
  std::size_t offset(std::string_view rest) const {
    return static_cast<std::size_t>(rest.data() - text_.data());
  }

  // Each reader returns where to go on.
  std::size_t read_at(std::size_t at) {
    std::string_view rest = text_.substr(at);
    if (at == 0 || text_[at - 1] == '\n') {
      if (const std::size_t next = read_table(rest); next > at) return next;
    }
    if (contains("([{", rest.substr(0, 1))) return read_row(at);
    if ((is_letter(rest[0]) || rest.starts_with("输入")) && eat_example(rest, line_, rows_)) {
      return offset(rest);
    }
    const std::string_view word = eat_while(rest, is_word);
    return is_solver_name(word) ? read_assertion(text_, at, offset(rest), line_, rows_)
                                : offset(rest);
  }

  // A line of four or five numbers, or a header with the rows of numbers below it.
  std::size_t read_table(std::string_view rest) {
    const std::size_t begin = offset(rest);
    const std::string_view first = eat_line(rest);
    if (first.find_first_not_of("0123456789-,| \t\r\"") == npos) {
      const std::string unquoted = replaced(first, "\"", " ");
      const std::vector<Field> fields = split_fields(unquoted);
      if (!read_fields(fields)) return begin;
      rows_.add(line_, fields);
      return offset(rest);
    }
    const bool may_be_header = first.size() < 500 &&
                               contains_any(folded(first), {"sx", "start", "input"}) &&
                               !contains_any(first, {"(", "=", "#"});
    const auto header = may_be_header ? find_header(first) : std::nullopt;
    if (!header || header->fault()) return begin;
    const bool markdown = header->separator == '|';
    std::size_t end = begin;
    for (std::size_t number = line_ + 1;; ++number, end = offset(rest)) {
      const std::string_view line = trimmed(eat_line(rest));
      if (markdown ? !contains(line, "|") : line.empty() || !is_digit(line[0])) break;
      Cells cells(header->separator);
      cells.add_line(replaced(line, "`", ""));
      if (!is_rule(line)) header->read_row(number, cells, rows_);
    }
    return end;
  }

  // Five numbers may also be a variable's value, or the arguments of some other function.
  bool is_other_data(std::size_t at, const Group& group) const {
    std::string_view before = text_.substr(0, at).substr(at - std::min<std::size_t>(at, 60));
    const bool assigned = trimmed(before).ends_with('=');
    if (assigned) before = before.substr(0, before.find_last_not_of("=[] \t") + 1);
    const std::string name = folded(chop_while(before, is_word));
    const auto labelled = [](const Group::Item& item) { return item.role <= Role::answer; };
    if (contains_any(name, {"test", "case", "check", "assert", "expect", "verify", "example"}) ||
        std::any_of(group.items.begin(), group.items.end(), labelled)) {
      return false;
    }
    if (assigned || text_[at] != '(' || name.empty()) return assigned;
    const auto& items = group.items;
    const auto in_order = [&](std::size_t start, std::size_t target) {
      return items[start].value && items[target].value &&
             *items[start].value <= *items[target].value;
    };
    return items.size() != 5 || !in_order(0, 2) || !in_order(1, 3) ||
           contains_any(name, {"max", "min", "sum", "print", "list"});
  }

  std::size_t read_row(std::size_t at) {
    std::string_view rest = text_.substr(at);
    Group group = eat_group(rest);
    const std::size_t literals = group.literals();
    if (literals == 0 || group.wraps || group.has_call) return at;
    // Names beside five numbers label the row.
    if (literals >= 5) {
      std::erase_if(group.items, [](const Group::Item& item) { return !item.literal; });
    }
    if (is_other_data(at, group)) return at;

    std::optional<Result<Number>> claim;
    if (group.closed && group.items.size() == 4) {
      std::string_view after = rest;
      eat_while(after, is_space);
      if (eat_any(after, {":", "=>", "->", ","})) {
        eat_while(after, is_space);
        if (!after.starts_with('(')) claim = eat_claim(after);
      }
    }
    const bool is_row = group.closed && literals >= 3 && (group.items.size() == 5 || claim);
    const bool beside_last = last_ && follows(last_->end, at);
    constexpr std::string_view broken =
        "this row of the table is cut off, or does not hold four numbers and an answer";
    if (is_row && beside_last && !last_->in_table) rows_.refuse(last_->line, std::string(broken));
    const bool in_table = is_row || (beside_last && last_->in_table);
    if (is_row) {
      group.add_to(rows_, line_, claim);
    } else if (in_table) {
      rows_.refuse(line_, std::string(broken));
    }
    if (in_table || group.closed) last_ = {group.closed ? offset(rest) : at + 1, line_, in_table};
    return in_table && group.closed ? offset(rest) : at;
  }

  // Whether the bracket at `at` opens the element of a list after the one that ends at `end`.
  bool follows(std::size_t end, std::size_t at) const {
    if (end > at || at - end > 300) return false;
    std::string_view between = trimmed(text_.substr(end, at - end));
    if (!eat(between, ",")) return false;
    between = trimmed(between);
    return between.empty() ||
           ((between.starts_with("//") || between.starts_with('#')) && !contains(between, "\n") &&
            contains(text_.substr(offset(between), at - offset(between)), "\n"));
  }

  // The last group with a number in it. Beside a row, it is a row too, however broken.
  struct Last {
    std::size_t end;
    std::size_t line;
    bool in_table;
  };

  std::string_view text_;
  const Rows& rows_;
  std::size_t line_ = 1;
  std::optional<Last> last_;
};

}  // namespace

void read_prose(std::string_view text, const Rows& rows) { Scanner(text, rows).scan(); }

}  // namespace minmoves
