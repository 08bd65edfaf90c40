#include <fmt/format.h>

#include "check/languages/language.hpp"

namespace minmoves {
namespace {

// Swift has `func` too, but writes `-> Int`.
bool looks_like_go(const Tokens& t) {
  const bool has_function =
      t.has("func minMoves") || t.has("func MinMoves") || t.has("func main") || t.has("func (");
  return has_function && !t.has(") ->");
}

// What LeetCode imports as needed, each with a member of its own.
constexpr std::string_view go_packages =
    "bufio.NewReader bytes.Equal cmp.Less[int] container/heap.Init container/list.New "
    "container/ring.New errors.New fmt.Sprint maps.Clone[map[int]int] math.Abs math/big.NewInt "
    "math/bits.Len math/rand.Intn os.Exit reflect.TypeOf regexp.Compile runtime/debug.Stack "
    "slices.Min[[]int] sort.Ints strconv.Itoa strings.Join sync.NewCond time.Now unicode.IsDigit";

bool uses_package(const Tokens& t, std::string_view name) {
  for (std::size_t at = 0; at < t.size(); ++at) {
    const bool has_public_member =
        t[at + 1].is(".") && t[at + 2].is_word() && is_upper(t[at + 2].text[0]);
    if (t[at].is(name) && has_public_member && !t[at - 1].is(".")) return true;
  }
  return false;
}

void adapt_go(Editor& editor) {
  const Tokens& t = editor.tokens;
  const Listing& listing = editor.listing;
  const std::vector<std::string_view> declared = top_level_names(t);
  const auto is_declared = [&](std::string_view name) {
    return std::find(declared.begin(), declared.end(), name) != declared.end();
  };
  editor.drop_package();
  editor.add_above("package main");
  for (const std::string_view member : split(go_packages, ' ')) {
    const std::string_view path = member.substr(0, member.find('.'));
    const std::size_t name_begin = path.find('/') + 1;
    const std::string_view name = path.substr(name_begin);
    if (!uses_package(t, name) || is_declared(name) || t.has(fmt::format("\"{}\"", path))) continue;
    editor.add_above(fmt::format("import \"{}\"", path));
    // The name may be a local variable's, and an unused import is an error.
    editor.add_below(fmt::format("var _ = {}", member.substr(name_begin)));
  }
  if (!listing.entry && !listing.main) return;

  // Go has these built in from 1.21 on.
  for (const std::string_view name : {"min", "max"}) {
    if (is_declared(name) || !t.has(fmt::format("{} (", name))) continue;
    editor.add_below(fmt::format(
        "func {}[T mm3609Ordered](a T, rest ...T) T {{ return mm3609Extreme({}, a, rest) }}", name,
        name == "max"));
  }
  if (!listing.entry) return;
  if (listing.main) editor.replace({listing.main->whole.begin, listing.main->whole.begin + 1}, "_");
  const std::string receiver =
      listing.entry->is_method ? fmt::format("new({}).", listing.entry->scopes.back()) : "";
  editor.add_below(fmt::format("func main() {{ mm3609Serve(func() any {{ return {}{} }}) }}",
                               receiver, listing.entry->name));
}

bool may_be_function_of_package(const Tokens& t, const std::string& name) {
  return t[0].is("package") && !t[1].is("main") && t.has(name + " (");
}

constexpr Missing newer_go{"Go 1.23, as on LeetCode", "conda-forge's package is go"};
constexpr ExcusableError go_excusable_errors[] = {
    {"is not in GOROOT|is not in std|cannot find package", newer_go, "slices maps cmp iter", "",
     Version{1, 23}},
    {"is not in GOROOT|is not in std|cannot find package|no required module", imported_package},
    {"undefined:",
     {"the package gods, which LeetCode provides", "check runs the standard library alone"},
     "arraylist singlylinkedlist doublylinkedlist hashset treeset linkedhashset arraystack "
     "linkedliststack hashmap treemap linkedhashmap hashbidimap treebidimap redblacktree avltree "
     "btree binaryheap arrayqueue linkedlistqueue circularbuffer priorityqueue"},
    {"undefined:", newer_go, "clear slices maps cmp sync iter", "", Version{1, 23}},
    {.error = "undefined:", .missing = rest_of_package, .applies = may_be_function_of_package},
    {"cannot range over|requires go1.|does not implement mm3609Ordered|is not constant|must be "
     "constant",
     newer_go, "", "", Version{1, 23}},
};

constexpr Recorder go_recorder{
    .grammar = {.blocks = Grammar::of_go, .has_pointers = true},
    .begin = "mm3609Mark('<', $id, $values)",
    .end = "mm3609Mark('>', $id, $values)",
    .value = "mm3609At(&$root, \"$name\"),",
    .entry = "$frame := mm3609Call(); $end; @",
    .simple = "$begin; @; $end",
    .loop_update = "func() { $begin; @; $end }()",
    .condition = " mm3609Test($id, $begin, @)",
    .result = {},
    .typed_result = " mm3609Result[func($type) ($type)]($id, $begin)(@)",
};

}  // namespace

// A newer Go builds its standard library into the cache, which would take 20 s each time.
#define GO_BUILD                                                                               \
  "GOCACHE=\"$CACHE_FOLDER\" GOENV=off GO111MODULE=on GOFLAGS= GOPROXY=off GOTOOLCHAIN=local " \
  "CGO_ENABLED=0 "                                                                             \
  "go build"

constexpr Language language::go{
    .name = "Go",
    .extension = "go",
    .syntax = &syntax::go,
    .looks_like = looks_like_go,
    .adapt = adapt_go,
    .has_solution_class = false,
    .toolchain = "Debian's package is golang-go",
    .programs = "go",
    .drivers = "driver.go recorder.go",
    .compile = "cp mm3609/driver.go mm3609d.go && cp mm3609/recorder.go mm3609r.go && " GO_BUILD
               " -o judged mm3609[dr].go judged.go $HELPERS",
    .compile_alone = GO_BUILD " -o /dev/null $ALONE",
    .run = R"(exec "$BUILD_FOLDER/judged")",
    .helper_folder = "",
    .print_version = "go version",
    .syntax_errors = "syntax error",
    .unknown_names = "undefined:",
    .excusable_errors = go_excusable_errors,
    .report_starts = "panic: |fatal error: |runtime: ",
    .out_of_memory = "out of memory",
    .recorder = &go_recorder,
};

}  // namespace minmoves
