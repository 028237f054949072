// There are L workers and R jobs. Each of M lines says that worker u can do job v; a line may be repeated.
// A worker takes at most one job and a job at most one worker. Print the largest number of jobs that can be taken.
L R M       : 1 <= L, R <= 50000; 1 <= M <= 150000
M lines u v : 1 <= u <= L; 1 <= v <= R
