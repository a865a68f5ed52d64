// The precompiled header: the standard library, and the code that most programs ask of it.

#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_FAST
#define _LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE
#define _LIBCPP_ENABLE_CXX17_REMOVED_BINDERS
#define _LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION

extern "C" void __lab_assertion(const char *message);
extern "C" void __lab_index(int site, int index, int length);

#include <bits/stdc++.h>

// `items[index]`, checked.
template <class Items> decltype(auto) __lab_item(int site, Items &&items, size_t index) {
  if (index >= items.size()) __lab_index(site, index, items.size());
  return items[index];
}

// Nothing calls these. Whatever they use is compiled once, by the build.
namespace __lab_usual {

using namespace std;

template <class Items> void indexed(Items &items, const Items &fixed) {
  __lab_item(0, items, 0) = __lab_item(0, fixed, 0);
}

template <class Items> void collection(Items &items, const Items &fixed) {
  Items empty, copy = fixed, moved = std::move(copy);
  items = fixed;
  items = std::move(moved);
  for (auto &&each : items) (void)each;
  for (auto &&each : fixed) (void)each;
  (void)(items.empty() || items.size() || items == fixed);
  items.clear();
}

template <class Item> void sequence(vector<Item> &items, Item item) {
  vector<Item> sized(1), filled(1, item), listed{item};
  collection(items, items);
  indexed(items, items);
  items.push_back(item);
  items.push_back(Item(item));
  items.emplace_back(item);
  items.pop_back();
  items.resize(1);
  items.resize(1, item);
  items.assign(1, item);
  items.at(0) = items.back() = items.front() = items[0];
}

template <class Keys> void keys(Keys &keys, int key) {
  collection(keys, keys);
  keys.insert(key);
  keys.insert(+key);
  keys.erase(key);
  (void)(keys.count(key) || keys.find(key) != keys.end() || keys.find(key) == keys.end());
}

template <class Table> void table(Table &table, int key) {
  table[key] = table[+key];
  Table empty;
}

inline void all(vector<int> &numbers, string &text, int number) {
  vector<bool> flags;
  vector<char> letters;
  vector<string> rows;
  vector<pair<int, int>> squares;
  vector<vector<int>> grid;
  vector<vector<bool>> marks;
  vector<vector<char>> picture;
  vector<vector<string>> boards;
  vector<vector<vector<int>>> grids;
  sequence(numbers, 0);
  sequence(flags, false);
  sequence(letters, '.');
  sequence(rows, text);
  sequence(squares, make_pair(number, number));
  sequence(grid, numbers);
  sequence(marks, flags);
  sequence(picture, letters);
  sequence(boards, rows);
  sequence(grids, grid);

  set<int> ordered;
  unordered_set<int> hashed;
  map<int, bool> ordered_flags;
  unordered_map<int, bool> hashed_flags;
  keys(ordered, 0);
  keys(hashed, 0);
  table(ordered_flags, 0);
  table(hashed_flags, 0);

  stack<int> pile;
  pile.push(number);
  pile.pop();

  string line(1, '.'), word = "Q";
  collection(text, text);
  indexed(text, text);
  text += line + word + "Q" + '.' + to_string(number);
  cout << text << "Q" << '.' << number << setw(2) << endl;
  cin >> number >> text;

  iota(numbers.begin(), numbers.end(), 0);
  fill(numbers.begin(), numbers.end(), 0);
  sort(numbers.begin(), numbers.end());
  next_permutation(numbers.begin(), numbers.end());
  swap(numbers[0], numbers[max(0, min(0, 1))]);
}

} // namespace __lab_usual
