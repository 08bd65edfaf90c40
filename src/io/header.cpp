#include "io/header.hpp"

#include <fmt/core.h>

#include "text/strings.hpp"

namespace minmoves {
namespace {

// How many columns give `coordinate`, alone or with others.
std::ptrdiff_t columns_for(const std::vector<Role>& roles, Role coordinate) {
  const auto count = [&](Role role) { return std::count(roles.begin(), roles.end(), role); };
  if (count(coordinate) > 0) return count(coordinate);
  return count(coordinate < Role::tx ? Role::start : Role::target) + count(Role::input);
}

}  // namespace

void Cells::add_line(std::string_view line) {
  bytes_ += line.size() + 1;
  while (!line.empty() && !too_many()) {
    std::string& cell = cells_.back();
    if (in_quotes_) {
      cell += eat_while(line, [](char c) { return c != '"'; });
      if (eat(line, "\"\"")) {
        cell += '"';
      } else if (eat(line, "\"")) {
        in_quotes_ = false;
      }
      continue;
    }
    const auto separates = [&](char c) {
      return separator_ == ' ' ? is_space(c) : c == separator_;
    };
    if (cell.empty()) {
      eat_while(line,
                [&](char c) { return is_space(c) && (separator_ == ' ' || c != separator_); });
      in_quotes_ = eat(line, "\"");
      if (in_quotes_) continue;
    }
    cell += eat_while(line, std::not_fn(separates));
    if (line.empty()) break;
    line.remove_prefix(1);
    cells_.emplace_back();
  }
  if (in_quotes_) cells_.back() += '\n';
}

std::vector<std::string_view> Cells::texts() const {
  std::vector<std::string_view> texts(cells_.size());
  std::transform(cells_.begin(), cells_.end(), texts.begin(), trimmed);
  while (!texts.empty() && texts.back().empty()) texts.pop_back();
  return texts;
}

std::optional<std::string> Header::fault() const {
  for (std::size_t i = 0; i < coordinate_names.size(); ++i) {
    const auto count = columns_for(roles, static_cast<Role>(i));
    if (count != 1) {
      return fmt::format("the header has {} column for {}", count == 0 ? "no" : "more than one",
                         coordinate_names[i]);
    }
  }
  return std::nullopt;
}

void Header::read_row(std::size_t line, const Cells& cells, const Rows& rows) const {
  if (cells.too_many()) return rows.refuse(line, "the row has more than the limit of 4,096 cells");
  const std::vector<std::string_view> texts = cells.texts();
  const bool ends_in_words = separator == ' ' && roles.back() == Role::other;
  if (texts.size() > roles.size() && !ends_in_words) {
    return rows.refuse(line, fmt::format("the row has {} cells, but the header has {}",
                                         texts.size(), roles.size()));
  }
  const bool in_columns = std::find(roles.begin(), roles.end(), Role::sx) != roles.end();
  std::vector<Field> fields;
  fields.reserve(roles.size());
  for (std::size_t i = 0; i < std::min(roles.size(), texts.size()); ++i) {
    if (roles[i] <= Role::answer) {
      fields.push_back({roles[i], texts[i]});
    } else if (roles[i] != Role::other && !in_columns) {
      append_fields(fields, roles[i], split_fields(texts[i]));
    }
  }
  rows.add(line, fields);
}

std::optional<Header> find_header(std::string_view line) {
  std::optional<Header> best;
  std::ptrdiff_t most = 1;
  for (const char separator : {'\t', ';', ',', '|', ' '}) {
    Cells cells(separator);
    cells.add_line(line);
    Header header{separator, {}};
    bool values = false;
    for (const std::string_view text : cells.texts()) {
      // A unit or a remark may follow the name, as in "sx (start)".
      const Role role = role_of(text.substr(0, text.find_first_of("([")));
      header.roles.push_back(role);
      values = values || text == "=" ||
               (separator == ' ' && role != Role::other && contains_any(text, {":", ",", "$"}));
    }
    const auto named = std::count_if(header.roles.begin(), header.roles.end(),
                                     [](Role role) { return role != Role::other; });
    const auto coordinates = std::count_if(header.roles.begin(), header.roles.end(),
                                           [](Role role) { return role < Role::answer; });
    if (named > most && !values && (coordinates >= 3 || !header.fault())) {
      most = named;
      best = std::move(header);
    }
  }
  return best;
}

bool is_rule(std::string_view line) {
  return contains(line, "--") && line.find_first_not_of(" \t|:-+") == npos;
}

}  // namespace minmoves
