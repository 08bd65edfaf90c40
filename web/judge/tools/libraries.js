// What LeetCode provides to JavaScript unasked.
import * as binarySearchTree from "@datastructures-js/binary-search-tree";
import * as deque from "@datastructures-js/deque";
import * as graph from "@datastructures-js/graph";
import * as heap from "@datastructures-js/heap";
import * as linkedList from "@datastructures-js/linked-list";
import * as priorityQueue from "@datastructures-js/priority-queue";
import * as queue from "@datastructures-js/queue";
import * as set from "@datastructures-js/set";
import * as stack from "@datastructures-js/stack";
import * as trie from "@datastructures-js/trie";
import lodash from "lodash";

export default {
  lodash,
  "@datastructures-js/binary-search-tree": binarySearchTree,
  "@datastructures-js/deque": deque,
  "@datastructures-js/graph": graph,
  "@datastructures-js/heap": heap,
  "@datastructures-js/linked-list": linkedList,
  "@datastructures-js/priority-queue": priorityQueue,
  "@datastructures-js/queue": queue,
  "@datastructures-js/set": set,
  "@datastructures-js/stack": stack,
  "@datastructures-js/trie": trie,
};
