// What LeetCode provides to JavaScript unasked.
import * as deque from "@datastructures-js/deque";
import * as priorityQueue from "@datastructures-js/priority-queue";
import * as queue from "@datastructures-js/queue";
import lodash from "lodash";

export default {
  lodash,
  "@datastructures-js/deque": deque,
  "@datastructures-js/priority-queue": priorityQueue,
  "@datastructures-js/queue": queue,
};
