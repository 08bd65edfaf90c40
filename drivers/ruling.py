"""From the exception that ended a Python solution to its verdict."""
import collections
import linecache
import re
import sys
import traceback
from typing import List, NamedTuple

from environment import FILE, SOLVER_HEADING, SORTED_CONTAINERS, STARRED, CannotJudge

PYTHON2_METHODS = ("has_key", "iteritems", "iterkeys", "itervalues")
# LeetCode's Python may be newer than this one. These came with the version that stands before them.
NEWER_NAMES = {
    (3, 10): "pairwise bit_count",
    (3, 11): "cbrt exp2 Self",
    (3, 12): "batched sumprod is_integer override",
    (3, 13): "fma TypeIs",
    (3, 14): "heapify_max heappush_max heappop_max heapreplace_max heappushpop_max Placeholder",
}


class Ruling(NamedTuple):
    """As in src/check/judge/verdict.hpp."""
    verdict: str
    quoted: str = ""
    cause: str = ""
    advice: str = ""
    lacks_file: bool = False


def last_frames(error: BaseException, count: int) -> traceback.StackSummary:
    """extract_tb's own limit looks at every frame, which is so slow that an endless recursion would be a timeout."""
    last_links = collections.deque([error.__traceback__], count)
    while last_links[-1] and last_links[-1].tb_next:
        last_links.append(last_links[-1].tb_next)
    return traceback.extract_tb(last_links[0], count)


def heading_of_solver() -> List[traceback.FrameSummary]:
    lines = enumerate(linecache.getlines(FILE), 1)
    headings = [(number, found[1]) for number, line in lines if (found := SOLVER_HEADING.search(line))]
    return [traceback.FrameSummary(FILE, number, name) for number, name in headings[-1:]]


def ruling_on(error: BaseException) -> Ruling:
    """For an exception that ended the solution."""
    frames = [frame for frame in last_frames(error, 12) if frame.filename == FILE]
    if not frames and isinstance(error, TypeError):
        frames = heading_of_solver()  # the call itself has failed, as it does for a method with no `self`
    quoted = "".join(traceback.format_list(frames) + traceback.format_exception_only(type(error), error)).rstrip()
    missing = getattr(error, "name", None)
    if isinstance(error, CannotJudge):
        return Ruling("not-judged", cause=str(error))
    if isinstance(error, (NameError, ImportError)) and missing in SORTED_CONTAINERS:
        return Ruling("not-judged", quoted, "it needs sortedcontainers, which LeetCode provides and this Python lacks",
                      "Debian's package is python3-sortedcontainers")
    if isinstance(error, AttributeError) and missing in PYTHON2_METHODS:
        return Ruling("not-judged", quoted, f"it needs Python 2, whose {missing} is gone from Python 3")
    newer = {name for version, added in NEWER_NAMES.items() if sys.version_info < version for name in added.split()}
    wanted = set(re.findall(r"'(\w+)'", str(error)))
    if isinstance(error, (NameError, AttributeError, ImportError)) and wanted & newer:
        return Ruling("not-judged", quoted, "it needs a newer Python, as on LeetCode",
                      "conda-forge's package is python")
    if isinstance(error, ImportError) and (isinstance(error, ModuleNotFoundError) or missing not in STARRED):
        return Ruling("not-judged", quoted, f"it imports {missing or 'a package'}, and there is no such module here",
                      "install that, or put it beside the solution", lacks_file=True)
    if isinstance(error, SyntaxError) and error.filename == FILE:
        return Ruling("compile-error", quoted)
    return Ruling("memory-limit" if isinstance(error, MemoryError) else "crash", quoted)
