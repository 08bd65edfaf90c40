#include "data/formats/json_values.hpp"

#include <fmt/format.h>

#include "common/query/case_values.hpp"
#include "common/query/fields.hpp"
#include "common/source/definitions.hpp"
#include "common/text/quoting.hpp"
#include "common/text/strings.hpp"
#include "data/claims/claims.hpp"
#include "data/formats/sign.hpp"

namespace minmoves {
namespace {

bool is_one_value(const JsonNode& node) {
  if (node.kind != JsonNode::string) return node.kind == JsonNode::scalar;
  return split_fields(node.text).size() < 2 || parse_integer(node.text);
}

bool is_name(const JsonNode& node) {
  return node.kind == JsonNode::string && node.text.find_first_of("=:\n") == npos &&
         (node.text.empty() || is_letter(node.text[0]) || !is_ascii(node.text[0]));
}

// The count of the values in a node, at any depth.
std::size_t value_count(const JsonNode& node) {
  if (!node.is_container()) return is_one_value(node) ? 1 : split_fields(node.text).size();
  std::size_t count = 0;
  for (const JsonNode& child : node) count += value_count(child);
  return count;
}

// [1, 2, 5, 4], [[1, 2], [5, 4], 2] or [[1, 2, 5, 4], 2], as opposed to a list of queries.
bool is_row(const JsonNode& node) {
  if (node.kind != JsonNode::array || node.size == 0) return false;
  const JsonNode& first = node.front();
  if (is_one_value(first)) return true;
  if (node.size > 3) return false;
  const bool starts_with_a_point =
      first.kind != JsonNode::object && value_count(first) == 2 && node.size > 1;
  return starts_with_a_point || (node.size == 2 && node.any_child(is_one_value));
}

// Whether a member holds its value for many queries, as in a table that is stored by column.
bool is_column(const JsonNode& member) {
  if (!member.is_container() || !names_query(member.label)) return false;
  if (is_coordinate(member.label) || member.size == 0) return true;
  const JsonNode& first = member.front();
  const bool is_argument = !first.key.empty() && !is_digit(first.key[0]);  // not a row's number
  return !is_argument && value_count(first) >= (member.label == Label::input ? 4 : 2);
}

void add_node(CaseValues& case_values, Label label, const JsonNode& node) {
  if (node.kind == JsonNode::scalar) return case_values.add(label, node.text);
  if (node.kind == JsonNode::string) return case_values.add_text(label, node.text);
  if (is_coordinate(label) || (is_answer(label) && node.size != 1)) {
    // Beside `expected`, an `output` may be anything. The record decides whether that matters.
    return case_values.add(label, node.kind == JsonNode::array ? "[…]" : "{…}");
  }
  if (label == Label::other) return;
  // Four values in brackets of their own are the query, wherever the answer stands.
  if (label == Label::none && node.kind == JsonNode::array && node.size == 4) label = Label::input;
  for (const JsonNode& child : node) {
    const Label own = child.label == Label::none ? label : child.label;
    // Among other values, "1,024" is one number, and not two.
    const bool is_number = node.size > 1 && child.label == Label::none && is_one_value(child);
    is_number ? case_values.add(own, child.text) : add_node(case_values, own, child);
  }
}

// What a node holds, from the least to the most like queries.
enum class Contents { nothing, bare_numbers, queries };

Contents contents_of(const JsonNode& node) {
  if (node.key == "index" || node.key == "seeds") return Contents::nothing;
  if (node.kind == JsonNode::string && node.label == Label::none) {
    return read_fields(split_fields(node.text), Purpose::queries, 0) ? Contents::queries
                                                                     : Contents::nothing;
  }
  if (node.any_child([](const JsonNode& child) { return names_query(child.label); })) {
    return Contents::queries;
  }
  if (is_row(node)) {
    const std::size_t count = value_count(node);
    if (count < 4 || count > 5 || is_name(node.front())) return Contents::nothing;
    // Under a name of its own, an array may as well be a version or a range.
    const bool is_case =
        node.key.empty() || contains_any(folded(node.key), {"case", "test", "example"});
    return is_case ? Contents::queries : Contents::bare_numbers;
  }
  Contents most = Contents::nothing;
  node.any_child([&](const JsonNode& child) {
    most = std::max(most, contents_of(child));
    return most == Contents::queries;
  });
  return most;
}

// The names of columns in a member: a header row, "sx,sy,tx,ty", or [{"name": "sx"}, …].
std::vector<Label> names_in(const JsonNode& member) {
  std::vector<Label> names;
  if (member.kind == JsonNode::string && member.text.size() < 200) {
    for (const std::string_view name : split(member.text, ',')) names.push_back(label_of(name));
  }
  for (const JsonNode& column : member) {
    for (const JsonNode& part : column) {
      if (part.key == "name") names.push_back(label_of(part.text));
    }
  }
  return std::count_if(names.begin(), names.end(), is_coordinate) >= 3 ? names : header_row(member);
}

bool shows_our_problem(const JsonNode& node) {
  if (node.kind != JsonNode::string) return node.any_child(shows_our_problem);
  const Tokens words(node.text, syntax::words);
  return names_the_problem(node.text, false) ||
         std::any_of(words.begin(), words.end(), is_solver_name);
}

// In a benchmark's record of another problem, `candidate` is another function. The title comes
// first, since a harness may give another problem the number 3609, as LiveCodeBench does.
bool is_other_record(const JsonNode& object) {
  for (const std::string_view key :
       {"question_title", "title", "task_id", "question_id", "problem_id"}) {
    for (const JsonNode& id : object) {
      const bool may_be_public_number = key != "question_id";
      if (id.key == key)
        return !names_the_problem(id.text, may_be_public_number) && !shows_our_problem(object);
    }
  }
  return false;
}

// Such as `tests` or `private_test_cases`, but not `test_name` or `testtype`.
bool is_named_as_tests(const JsonNode& member) {
  const std::string name = folded(member.key);
  return name.ends_with("tests") || name.ends_with("testcases");
}

class ValueReader {
 public:
  explicit ValueReader(EntrySink& sink) : sink_(sink) {}

  // For a value that must be a query, or hold some.
  void read_element(const JsonNode& node, std::span<const Label> columns) {
    const std::size_t given_before = given_;
    if (node.kind == JsonNode::object) {
      read_object(node);
    } else if (!columns.empty() && node.kind == JsonNode::array) {
      read_named_row(node, columns);
    } else if (node.kind == JsonNode::array && !is_row(node)) {
      read_list(node, {});
    } else {
      CaseValues case_values;
      add_node(case_values, Label::none, node);
      give(case_values, node);
    }
    if (given_ == given_before) {
      reject({"this JSON holds no query: it needs sx, sy, tx and ty, or an input", node.line,
              Error::other_shape});
    }
  }

 private:
  void reject(const Error& why) {
    ++given_;
    sink_.reject(why);
  }

  void give(const CaseValues& case_values, const JsonNode& node) {
    auto entry = case_values.read(sink_.purpose(), node.line);
    const auto is_named = [](const JsonNode& child) { return is_coordinate(child.label); };
    if (!entry && entry.error().kind == Error::unreadable && !node.any_child(is_named) &&
        !case_values.read(Purpose::queries, 0)) {
      entry.error().kind = Error::other_shape;
    }
    ++given_;
    sink_.add(entry);
  }

  void read_named_row(const JsonNode& row, std::span<const Label> columns) {
    if (row.size != columns.size()) {
      return reject({fmt::format("the row has {} values, but there are names for {}", row.size,
                                 columns.size()),
                     row.line});
    }
    CaseValues case_values;
    for (std::size_t i = 0; const JsonNode& value : row) add_node(case_values, columns[i++], value);
    give(case_values, row);
  }

  bool can_match(std::span<const Label> columns, std::size_t line) {
    const auto missing = missing_coordinate(columns);
    if (!missing) return true;
    const bool names_some = std::any_of(columns.begin(), columns.end(), is_coordinate);
    reject({fmt::format("the names of the columns have none for {}", *missing), line,
            names_some ? Error::unreadable : Error::other_shape});
    return false;
  }

  void read_list(const JsonNode& list, std::vector<Label> columns) {
    for (const JsonNode& element : list) {
      if (sink_.has_enough()) return;
      if (std::vector<Label> names = header_row(element); !names.empty()) {
        if (!can_match(names, element.line)) return;
        columns = std::move(names);
      } else {
        read_element(element, columns);
      }
    }
  }

  void read_object(const JsonNode& object) {
    if (object.any_child(is_column)) return read_columns(object);
    CaseValues case_values;
    bool names_values = false;
    for (const JsonNode& member : object) {
      names_values |= names_query(member.label);
      add_node(case_values, member.label, member);
    }
    // A document may have a `target` or an `input` of its own beside its queries.
    const auto holds_queries = [](const JsonNode& member) {
      return member.label == Label::other && contents_of(member) == Contents::queries;
    };
    if (names_values && (case_values.has_whole_query() || !object.any_child(holds_queries))) {
      return give(case_values, object);
    }
    read_members(object,
                 object.any_child(holds_queries) ? Contents::queries : Contents::bare_numbers);
  }

  // `least` says how sure a member must be of its queries.
  void read_members(const JsonNode& object, Contents least) {
    std::vector<Label> columns;
    for (const JsonNode& member : object) {
      const std::vector<Label> names = names_in(member);
      const bool names_columns = is_listed(folded(member.key), "columns header headers fields") ||
                                 !missing_coordinate(names);
      if (!names.empty() && names_columns) {
        if (!can_match(names, member.line)) return;
        columns = names;
      }
    }
    const bool is_of_other_problem = sink_.purpose() == Purpose::claims && is_other_record(object);
    for (const JsonNode& member : object) {
      const bool is_table = member.kind == JsonNode::array && member.size > 0 &&
                            member.front().kind == JsonNode::array && member.key != "index";
      if (!columns.empty() && is_table) {
        read_list(member, columns);
      } else if (member.kind == JsonNode::array && member.size > 0 &&
                 contents_of(member) >= least) {
        read_element(member, {});
      } else if (member.kind == JsonNode::object && contents_of(member) >= least) {
        read_object(member);
      } else if (sink_.purpose() == Purpose::claims) {
        read_programs(member, is_of_other_problem);
      }
    }
  }

  // Data sets keep whole test programs in strings.
  void read_programs(const JsonNode& node, bool is_of_other_problem) {
    is_of_other_problem = is_of_other_problem || is_other_record(node);
    for (const JsonNode& child : node) read_programs(child, is_of_other_problem);
    if (node.kind != JsonNode::string) return;
    std::vector<Result<Entry>> entries = find_claims(node.text, nullptr, Purpose::claims);
    const bool is_blank_or_count =
        is_one_of(trimmed(node.text), {"", "[]"}) || parse_integer(node.text);
    if (entries.empty() && is_named_as_tests(node) && !is_blank_or_count) {
      entries.emplace_back(
          error(fmt::format("no case could be read in {}; if it is packed or encoded, unpack it",
                            excerpt(node.key))));
    }
    for (Result<Entry>& entry : entries) {
      (entry ? entry->line : entry.error().line) = node.line;
      if (entry) entry->is_in_other_record = is_of_other_problem && !entry->is_named;
      if (!entry && is_of_other_problem) entry.error().kind = Error::other_record;
      ++given_;
      sink_.add(entry);
    }
  }

  void read_columns(const JsonNode& table) {
    std::vector<const JsonNode*> columns;
    std::vector<JsonNode::Iterator> cells;
    for (const JsonNode& member : table) {
      const bool is_read = names_query(member.label) ||
                           (is_answer(member.label) && sink_.purpose() == Purpose::claims);
      if (!is_read) continue;
      columns.push_back(&member);
      cells.push_back(member.begin());
      if (!member.is_container() || member.size != columns[0]->size) {
        // One answer for a whole list belongs to a problem whose one argument is an array.
        const bool answers_an_array = !member.is_container() && columns[0]->label == Label::input;
        return reject({"the columns of this table differ in length", member.line,
                       answers_an_array ? Error::other_shape : Error::unreadable});
      }
    }
    ++given_;  // a table with no rows is a table all the same
    for (std::size_t row = 0; row < columns[0]->size && !sink_.has_enough(); ++row) {
      CaseValues case_values;
      const JsonNode& first = *cells[0];
      for (std::size_t i = 0; i < columns.size(); ++i) {
        if ((*cells[i]).key != first.key) {
          return reject(
              {"the columns of this table list their rows in different orders", first.line});
        }
        add_node(case_values, columns[i]->label, *cells[i]);
        ++cells[i];
      }
      give(case_values, first);
    }
  }

  EntrySink& sink_;
  std::size_t given_ = 0;  // entries and errors
};

}  // namespace

void read_json_value(const JsonNode& value, std::span<const Label> columns, EntrySink& sink) {
  const bool is_empty_list = value.kind == JsonNode::array && value.size == 0;
  if (!is_empty_list) ValueReader(sink).read_element(value, columns);
}

std::vector<Label> header_row(const JsonNode& value) {
  std::vector<Label> labels;
  if (value.kind != JsonNode::array || value.size < 2 || value.any_child(std::not_fn(is_name))) {
    return labels;
  }
  for (const JsonNode& name : value) labels.push_back(label_of(name.text));
  return labels;
}

bool is_list_of_queries(const JsonNode& value) {
  return value.kind == JsonNode::array && value.size > 0 && !is_row(value);
}

}  // namespace minmoves
