// Print the length of the longest substring that occurs at least twice in s, or 0 if there is none.
// The occurrences may overlap.
s[1..100000] : chars "a-z"
