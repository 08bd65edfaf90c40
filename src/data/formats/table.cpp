#include "data/formats/table.hpp"

#include <fmt/format.h>

#include "common/files/input.hpp"
#include "common/query/case_values.hpp"
#include "common/source/lexer.hpp"
#include "common/text/quoting.hpp"
#include "common/text/strings.hpp"

namespace minmoves {
namespace {

static_assert(Input::margin >= scan_margin);

constexpr std::size_t most_shapes = 6;

// What the vector code needs to know, if it can read rows of this layout at all.
std::optional<PlainLayout> plain_layout_of(const TableLayout& layout) {
  if (!layout.header) {
    if (layout.width == 0 || !layout.json_columns.empty()) return std::nullopt;
    return PlainLayout{layout.separator, static_cast<int>(layout.width) - 4, {0, 1, 2, 3}};
  }
  const std::vector<Label>& labels = layout.header->labels;
  const bool starts_with_the_query =
      labels.size() >= 4 && std::all_of(labels.begin(), labels.begin() + 4, is_coordinate) &&
      std::none_of(labels.begin() + 4, labels.end(), names_query);
  if (!starts_with_the_query) return std::nullopt;
  PlainLayout plain{layout.header->separator, static_cast<int>(labels.size()) - 4, {}};
  for (std::size_t i = 0; i < 4; ++i) plain.coordinate[i] = static_cast<int>(labels[i]);
  return plain;
}

// The parts of a row whose words the general reader never looks at: the cells of other columns,
// and the strings under other keys of an object that names its four coordinates.
std::vector<std::string_view> unread_parts(std::string_view line, const TableLayout& layout) {
  std::vector<std::string_view> parts;
  if (layout.header) {
    std::vector<std::string_view> cells;
    // What follows a # decides whether it starts a comment.
    if (contains(line, "#") || !split_cells(line, layout.header->separator, cells)) return {};
    for (std::size_t i = 0; i < std::min(cells.size(), layout.header->labels.size()); ++i) {
      if (layout.header->labels[i] == Label::other) parts.push_back(cells[i]);
    }
    return parts;
  }
  const Tokens t(line.starts_with('{') ? line.substr(0, 1000) : "", syntax::c);
  std::vector<Label> keys;
  for (const Range member : t.items(0)) {
    keys.push_back(label_of(t[member.begin].text));
    const Token& value = t[member.begin + 2];
    if (keys.back() == Label::other && value.kind == Token::string) parts.push_back(value.text);
  }
  std::erase_if(keys, std::not_fn(is_coordinate));
  return missing_coordinate(keys) ? std::vector<std::string_view>() : parts;
}

}  // namespace

Result<> TableReader::read(std::string_view block, EntrySink& sink) {
  // Learning a shape costs as much as reading dozens of rows. So a file whose rows are all
  // different waits ever longer between tries, and likewise for the vector code.
  std::size_t wait = 1;
  std::size_t next_try = 0;
  while (!block.empty() && !sink.has_enough()) {
    const bool is_time_to_try = lines_ >= next_try && settled_layout() != nullptr;
    const std::size_t lines_before = lines_;
    if (is_time_to_try) read_plain_rows(block, sink);
    const std::size_t plain_rows = lines_ - lines_before;
    if (plain_rows == 0) read_known_shapes(block, sink);
    if (number_lines_) lines_ += number_lines_->add_plain_lines(block, lines_ + 1, sink);
    if (block.empty() || sink.has_enough()) break;
    if (is_time_to_try) {
      wait = plain_rows >= 4 ? 1 : 2 * wait;
      next_try = lines_ + wait;
      if (plain_rows == 0) learn_shape(block.substr(0, block.find('\n') + 1), sink.purpose());
    }

    std::string_view line = eat_line(block);
    chop(line, "\r");
    if (line.size() > max_line_bytes)
      return error("the line is longer than the limit of 16 MiB", lines_ + 1);
    if (auto done = read_line(++lines_, line, sink); !done) return done;
  }
  return {};
}

void TableReader::learn_shape(std::string_view line, Purpose purpose) {
  auto shape = RowShape::learn(
      line, unread_parts(line, layout_), [&](std::string_view made_up) -> std::optional<Entry> {
        TableReader reader(layout_);
        EntryList list(purpose);
        chop_while(made_up, [](char c) { return c == '\n' || c == '\r'; });
        const bool is_read =
            reader.read_line(1, made_up, list) && list.entries.size() == 1 && list.entries[0];
        const bool changes_nothing =
            reader.settled_layout() != nullptr && reader.layout_ == layout_;
        return is_read && changes_nothing ? std::optional(*list.entries[0]) : std::nullopt;
      });
  if (shapes_layout_ != layout_) shapes_.clear();
  shapes_layout_ = layout_;
  if (shape) shapes_.insert(shapes_.begin(), std::move(*shape));
  if (shapes_.size() > most_shapes) shapes_.pop_back();
}

void TableReader::read_known_shapes(std::string_view& block, EntrySink& sink) {
  if (shapes_.empty() || settled_layout() == nullptr || shapes_layout_ != layout_) return;
  Entry entry;
  for (auto shape = shapes_.begin(); shape != shapes_.end() && !sink.has_enough();) {
    const std::size_t size = shape++->match(block, entry);
    if (size == 0) continue;
    entry.line = ++lines_;
    ++rows_;
    ++rows_by_shape_;
    sink.take(entry);
    block.remove_prefix(size);
    shape = shapes_.begin();
  }
}

void TableReader::read_plain_rows(std::string_view& block, EntrySink& sink) {
  if (sink.purpose() != Purpose::queries) return;
  const auto plain = plain_layout_of(layout_);
  if (!plain) return;
  static const Kernel* const kernel = kernels().front();
  std::array<Query<std::uint32_t>, 8 * scan_group> queries;  // few enough to stay in cache
  const char* const whole_lines_end = block.data() + (block.rfind('\n') + 1);
  for (;;) {
    const Scanned scanned =
        kernel->scan(block.data(), whole_lines_end, *plain, &queries[0].start.x, queries.size());
    if (scanned.rows == 0) return;
    sink.take_plain({queries.data(), scanned.rows}, lines_ + 1);
    lines_ += scanned.rows;
    rows_ += scanned.rows;
    block.remove_prefix(static_cast<std::size_t>(scanned.end - block.data()));
  }
}

Result<> TableReader::read_line(std::size_t number, std::string_view line, EntrySink& sink) {
  if (opening_) return opening_->add(number, line) ? begin_rows(sink) : Result<>();
  if (layout_.header) return read_headed(number, line, sink);
  if (!number_lines_) return read_bare(number, line, sink);
  read_lone_number(number, line, sink);
  return {};
}

Result<> TableReader::begin_rows(EntrySink& sink) {
  Opening::Outcome opening = opening_->finish();
  opening_.reset();
  count_ = std::move(opening.count);
  count_line_ = opening.count_line;
  layout_.header = std::move(opening.header);
  if (opening.one_number_a_line) number_lines_.emplace();
  if (!layout_.header) index_.emplace();
  Result<> done = layout_.header ? layout_.header->check(opening.header_line) : Result<>();
  for (const Line& line : opening.rows) {
    if (done) done = read_line(line.number, line.text, sink);
  }
  return done;
}

Result<> TableReader::read_headed(std::size_t number, std::string_view line, EntrySink& sink) {
  const Header& header = *layout_.header;
  if (open_row_) {
    open_row_->text.append("\n").append(line);
    if (open_row_->text.size() > max_line_bytes) {
      return error("a quote opens here and is not closed within 16 MiB", open_row_->number);
    }
    const bool may_close = count_of(line, '"') % 2 == 1;
    if (!may_close) return {};
    number = open_row_->number;
    line = open_row_->text;
  } else {
    const std::string_view text = trimmed(line);
    const bool starts_with_name = header.labels[0] == Label::other && text.size() > 1 &&
                                  text[0] == '#' && is_digit(text[1]);  // such as "#1"
    if (is_blank(text) || (is_comment(text) && !starts_with_name)) return {};
    if (header.separator == ' ' && !starts_with_name && !contains(line, "\"")) {
      line = without_comment(line);
    }
  }
  if (!split_cells(line, header.separator, cells_)) {
    if (!open_row_) open_row_ = {number, std::string(line)};
    return {};
  }
  if (!cells_.empty()) {
    const auto entry = header.read_row(cells_, sink.purpose(), number);
    if (entry || !is_underline(line)) give_row(entry, line, sink);
  }
  open_row_.reset();
  return {};
}

// Joined files repeat their header, and the new one rules from there on.
void TableReader::give_row(const Result<Entry>& entry, std::string_view line, EntrySink& sink) {
  if (auto header = entry ? std::nullopt : find_header(line); header && header->check(0)) {
    layout_.header = std::move(header);
    return;
  }
  ++rows_;
  sink.add(entry);
}

void TableReader::read_lone_number(std::size_t number, std::string_view line, EntrySink& sink) {
  if (is_blank(line)) return number_lines_->add_blank();
  line = without_comment(line);
  if (line.empty()) return;
  // Anything but a number keeps its place, and spoils its query.
  Field field = lone_field(line).value_or(Field{Label::none, line});
  if (line.ends_with('=') && is_known(label_of(line))) field = {label_of(line), ""};
  number_lines_->add_number(number, field, sink);
}

Result<> TableReader::read_bare(std::size_t number, std::string_view line, EntrySink& sink) {
  line = trimmed(line);
  const bool is_json = is_json_line(line) || (json_.awaits_answers() && line.starts_with('['));
  if (!is_json) line = without_comment(line);
  if (is_blank(line)) return {};
  if (index_) {
    split_fields(is_json ? "" : line, fields_);
    const bool counts_on = index_->continues_with(fields_, number);
    if (counts_on && !index_->has_seen_enough()) {
      held_rows_.push_back({number, std::string(line)});
      return {};
    }
    if (auto sure = counts_on ? index_->check() : Result<>(); !sure) return sure;
    index_.reset();
    release_held_rows(sink).has_value();  // only an index makes it fail
  }
  if (is_json) {
    ++rows_;
    const auto done = json_.read(line, number, layout_.json_columns, sink);
    if (!done) sink.reject(done.error());
  } else {
    json_.finish(sink);
    give_row(bare_entry(number, line, sink.purpose()), line, sink);
  }
  return {};
}

Result<> TableReader::release_held_rows(EntrySink& sink) {
  if (auto sure = index_ ? index_->check() : Result<>(); !sure) return sure;
  for (const Line& row : std::exchange(held_rows_, {})) {
    give_row(bare_entry(row.number, row.text, sink.purpose()), row.text, sink);
  }
  if (number_lines_) number_lines_->release_queries(sink);
  return {};
}

Result<Entry> TableReader::bare_entry(std::size_t number, std::string_view line, Purpose purpose) {
  split_fields(line, fields_);
  const std::size_t size = fields_.size();
  const bool has_labels = size > 0 && fields_[0].label != Label::none;
  if (!has_labels && !layout_.json_columns.empty()) {
    cells_.clear();
    for (const Field& field : fields_) cells_.push_back(field.text);
    return Header{',', layout_.json_columns}.read_row(cells_, purpose, number);
  }
  auto entry = read_fields(fields_, purpose, number);
  if (has_labels) return entry;
  if (!entry && layout_.width == 0 && is_letter(line[0])) {
    return error(excerpt(line) + " is not a query, nor a header that names sx, sy, tx and ty",
                 number);
  }
  if (size < 4 || size > 5) {
    if (size > 5) {
      entry = error(fmt::format("the row has {} fields; more than 5 need a header that names sx, "
                                "sy, tx and ty",
                                size),
                    number);
    }
    if (!entry && line.starts_with('[')) entry.error().kind = Error::other_shape;
    return entry;
  }
  if (layout_.width == 0 && read_fields(fields_, Purpose::queries, number)) {
    layout_.width = size;
    const std::size_t at = line.find_first_of(",;\t");
    layout_.separator = at == npos ? ' ' : line[at];
  }
  // One field too many is how an unquoted 1,000 shows. One too few is a missing answer, which only
  // claims need, unless a cell between tabs is empty.
  const bool too_many = layout_.width != 0 && size > layout_.width;
  const bool too_few =
      size < layout_.width && (purpose == Purpose::claims || contains(line, "\t\t"));
  if (too_many || too_few) {
    return error(
        fmt::format("the row has {} fields, but the rows above have {}", size, layout_.width),
        number);
  }
  return entry;
}

Result<> TableReader::finish(EntrySink& sink) {
  if (auto done = opening_ ? begin_rows(sink) : Result<>(); !done) return done;
  if (number_lines_) number_lines_->finish(sink);
  if (auto done = release_held_rows(sink); !done) return done;
  json_.finish(sink);
  if (open_row_) return error("a quote opens here and is never closed", open_row_->number);
  if (count_ && *count_ != to_number(rows_)) {
    return error(
        fmt::format("the count of queries is {}, but the file has {}", shortened(*count_), rows_),
        count_line_);
  }
  return {};
}

const TableLayout* TableReader::settled_layout() const {
  const bool depends_on_earlier_lines =
      opening_ || number_lines_ || open_row_ || index_ || json_.awaits_answers();
  return depends_on_earlier_lines ? nullptr : &layout_;
}

void TableReader::skip_lines_of(const TableReader& other) {
  lines_ += other.lines_;
  rows_ += other.rows_;
}

}  // namespace minmoves
