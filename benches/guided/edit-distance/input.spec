// Print the fewest insertions, deletions and replacements of one letter that turn s into t.
s[1..5000] : chars "a-z"
t[1..5000] : chars "a-z"
